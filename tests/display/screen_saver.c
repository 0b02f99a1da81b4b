// Stands in for a desktop's org.freedesktop.ScreenSaver, and prints each call with its sender.

#include <stdio.h>
#include <systemd/sd-bus.h>

static int note(sd_bus_message* call) {
    printf("%s %s\n", sd_bus_message_get_member(call), sd_bus_message_get_sender(call));
    return fflush(stdout);
}

static int inhibit(sd_bus_message* call, void* refusals, sd_bus_error* error) {
    if ((*(int*)refusals)-- > 0) return sd_bus_error_set(error, SD_BUS_ERROR_FAILED, "not yet");
    note(call);
    return sd_bus_reply_method_return(call, "u", 7);
}

static int wake(sd_bus_message* call, void* unused, sd_bus_error* error) {
    note(call);
    return sd_bus_reply_method_return(call, "");
}

static const sd_bus_vtable methods[] = {
    SD_BUS_VTABLE_START(0),
    SD_BUS_METHOD("Inhibit", "ss", "u", inhibit, SD_BUS_VTABLE_UNPRIVILEGED),
    SD_BUS_METHOD("SimulateUserActivity", "", "", wake, SD_BUS_VTABLE_UNPRIVILEGED),
    SD_BUS_VTABLE_END,
};

// It refuses one Inhibit for each argument.
int main(int count, char** arguments) {
    const char* name = "org.freedesktop.ScreenSaver";
    int refusals = count - 1;
    sd_bus* bus = NULL;
    if (sd_bus_open_user(&bus) < 0) return 1;
    sd_bus_add_object_vtable(bus, NULL, "/org/freedesktop/ScreenSaver", name, methods, &refusals);
    if (sd_bus_request_name(bus, name, SD_BUS_NAME_QUEUE) < 0) return 1;
    for (int done; (done = sd_bus_process(bus, NULL)) >= 0;) {
        if (!done) sd_bus_wait(bus, UINT64_MAX);
    }
}
