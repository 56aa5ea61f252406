from inspect import signature

import pytest

from roadmend.__main__ import main


@pytest.mark.parametrize("name", main.list_commands(None))
def test_click_parameter_names_match_callback_signature(name):
    command = main.get_command(None, name)
    assert {parameter.name for parameter in command.params} == set(
        signature(command.callback).parameters
    )
