#pragma once

// The options of `serve` for many machines.

#include <cstdlib>

#include "base/problem.hpp"
#include "broker/address.hpp"
#include "cli/common_options.hpp"

namespace vitrine {

class FleetOptions {
public:
    explicit FleetOptions(CLI::App& command) {
        command.add_option("--mqtt", url_, "Join the fleet on this broker [off]")
            ->type_name("mqtt[s]://[USER@]HOST[:PORT]");
        command.add_option("--mqtt-ca", ca_file_, "Who signed its certificate [the system's list]")
            ->type_name("FILE");
        password_option_ = command.add_option("--mqtt-password", password_)->group("");
        command.add_flag("--mqtt-thumbnails", given_.thumbnails, "Publish a small picture too");
        command.add_option("--name", given_.name, "This display's name in the fleet [the host's]")
            ->type_name("NAME");
        command.add_option("--group", given_.groups, "Take this group's commands too; repeatable")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command
            .add_option("--follow", given_.follow, "Show that display's show, as part of a wall")
            ->type_name("NAME");
    }

    /// Call it before the config file is read.
    void refuse_typed_password() const {
        if (password_option_->count() == 0) return;
        throw UsageError(
            "every user of this machine can read a command line; put mqtt-password in the config "
            "file, or set VITRINE_MQTT_PASSWORD");
    }

    FleetSettings settings() const {
        try {
            FleetSettings settings = given_;
            if (settings.name.empty()) settings.name = name_of_host();
            if (!url_.empty()) settings.broker = address();
            check_fleet_settings(settings);
            return settings;
        } catch (const Problem& problem) {
            throw UsageError(problem.what());
        }
    }

private:
    MqttAddress address() const {
        MqttAddress address = parse_mqtt_address(url_);
        const char* from_outside = std::getenv("VITRINE_MQTT_PASSWORD");
        address.password = from_outside ? from_outside : password_;
        // The renderer, and so every plugin, would inherit it.
        unsetenv("VITRINE_MQTT_PASSWORD");
        address.ca_file = ca_file_;
        if (!ca_file_.empty() && !address.tls) throw UsageError("--mqtt-ca needs mqtts://");
        if (!address.password.empty() && address.user.empty())
            throw UsageError("a password for the broker needs a user, as in mqtt://USER@HOST");
        return address;
    }

    std::string url_;
    std::string ca_file_;
    std::string password_;
    CLI::Option* password_option_ = nullptr;
    FleetSettings given_;
};

}  // namespace vitrine
