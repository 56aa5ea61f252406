"""Read the policy page's forms as a browser would submit them."""


def get_policy_form_data(client):
    return {
        field.html_name: field.value()
        for form in client.get("/policy/").context["all_forms"]
        for field in form
        if field.value() is not None
    }
