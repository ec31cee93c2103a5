"""A stand-in for a desktop's screen saver, which prints when it is held off and when it is let go.

Run by tests/test_desktop_services.py with the system's Python, which has GLib's bindings.
"""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}"><method name="Inhibit">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="u" direction="out"/>
</method></interface></node>"""


def say(line):
    print(line, flush=True)


def inhibit(bus, sender, path, interface, method, arguments, call):
    say("held by {}: {}".format(*arguments.unpack()))
    Gio.bus_watch_name_on_connection(
        bus, sender, Gio.BusNameWatcherFlags.NONE, None, lambda *_: say("let go")
    )
    call.return_value(GLib.Variant("(u)", (1,)))


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
    bus.register_object("/org/freedesktop/ScreenSaver", interface, inhibit)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: say("ready"), None)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
