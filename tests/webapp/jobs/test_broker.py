from celery import Celery

from webapp.jobs import broker


def test_prune_broker_deletes_only_delivered_messages(monkeypatch, tmp_path):
    monkeypatch.setattr(broker, "IS_EMBEDDED_BROKER", True)
    url = f"sqla+sqlite:///{tmp_path / 'broker.sqlite3'}"
    monkeypatch.setattr(broker, "app", Celery(broker=url, set_as_current=False))
    broker.wake_workers("pruned", 3)
    with broker.app.connection_for_write() as connection:
        channel = connection.default_channel
        channel.basic_get("pruned", no_ack=True)
        broker.prune_broker()
        assert [message.visible for message in channel._query_all("pruned")] == [True, True]
