import os
import threading

from halli_qt.processes.wire import Outbox, read_messages


def test_flushing_waits_until_the_messages_are_in_the_pipe():
    reading, writing = os.pipe()
    outbox = Outbox(os.fdopen(writing, "wb", buffering=0))
    outbox.send("plugins")
    assert not outbox.flush(0)
    threading.Thread(target=outbox.run, daemon=True).start()
    assert outbox.flush(60)
    outbox.close()
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        assert list(read_messages(pipe)) == ["plugins"]
