"""RealtimeKit, through which an ordinary Linux desktop user gets real-time priority."""

import sys

assert sys.platform == "linux"

import resource  # noqa: E402

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call  # noqa: E402
from jeepney.io.blocking import open_dbus_connection  # noqa: E402
from jeepney.wrappers import unwrap_msg  # noqa: E402

_NAME = "org.freedesktop.RealtimeKit1"
_SERVICE = DBusAddress("/org/freedesktop/RealtimeKit1", bus_name=_NAME, interface=_NAME)
_TIMEOUT_S = 3


def make_real_time(thread_id: int, level: int) -> str | None:
    """Asks on behalf of one of this process's threads. Gives the reason if refused."""
    try:
        with open_dbus_connection("SYSTEM") as bus:

            def limit(name: str) -> int:
                reply = bus.send_and_get_reply(Properties(_SERVICE).get(name), timeout=_TIMEOUT_S)
                ((_signature, value),) = unwrap_msg(reply)
                return int(value)

            _limit_real_time(limit("RTTimeUSecMax"))
            arguments = (thread_id, min(level, limit("MaxRealtimePriority")))
            request = new_method_call(_SERVICE, "MakeThreadRealtime", "tu", arguments)
            unwrap_msg(bus.send_and_get_reply(request, timeout=_TIMEOUT_S))
    except DBusErrorResponse as error:
        return str(error.name)
    except (OSError, ValueError, RuntimeError) as error:  # no bus, or none that jeepney can use
        return f"not reachable ({type(error).__name__})"
    return None


def _limit_real_time(microseconds: int) -> None:
    """RealtimeKit only serves a process that the kernel would stop if it ran away."""
    _, hard = resource.getrlimit(resource.RLIMIT_RTTIME)
    if hard == resource.RLIM_INFINITY or hard > microseconds:
        resource.setrlimit(resource.RLIMIT_RTTIME, (microseconds, microseconds))
