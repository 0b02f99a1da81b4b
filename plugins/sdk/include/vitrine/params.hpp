#pragma once

// The parameter types. Each takes an id and a Spec whose fields are given by name, in order.

#include <vitrine/abi.h>
#include <vitrine/gl.h>

#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <string_view>
#include <vector>
#include <vitrine/host.hpp>

namespace vitrine {

enum class Role : uint32_t {
    None = VITRINE_ROLE_NONE,
    View = VITRINE_ROLE_VIEW,
    Zoom = VITRINE_ROLE_ZOOM,
    Pointer = VITRINE_ROLE_POINTER,
    Selection = VITRINE_ROLE_SELECTION,
    Template = VITRINE_ROLE_TEMPLATE,
};

/// Returns what is wrong with a text, or nothing. Runs with no GL and no instance.
using Validator = std::string (*)(std::string_view text);

/// A declaration, and the value that it has in the current frame.
struct Param {
    vitrine_param declared{};
    std::vector<vitrine_option> options;
    Validator validator = nullptr;
    vitrine_value current{.text = ""};

    /// Tells the user what is wrong with the current value.
    void report(const std::string& message) const {
        host()->report_value(host(), declared.id, message.c_str());
    }

protected:
    template <class Spec>
    Param(const char* id, uint32_t type, const Spec& spec) {
        declared.id = id;
        declared.type = type;
        declared.label = spec.label;
        declared.group = spec.group;
        declared.description = spec.description;
        if constexpr (requires { spec.role; }) declared.role = static_cast<uint32_t>(spec.role);
        if constexpr (requires { spec.unit; }) {
            declared.number[0] = spec.value;
            declared.min[0] = spec.min;
            declared.max[0] = spec.max;
            declared.step = spec.step;
            declared.unit = spec.unit;
        }
    }

    void set_default(const glm::dvec4& value) {
        for (int i = 0; i < 4; ++i) {
            declared.number[i] = value[i];
        }
    }

    glm::vec4 numbers() const {
        return {current.number[0], current.number[1], current.number[2], current.number[3]};
    }
};

// Every Spec ends with these. A label that is left out is made from the id.
#define VITRINE_WORDS_           \
    const char* label = nullptr; \
    const char* group = nullptr; \
    const char* description = nullptr;

struct Float : Param {
    struct Spec {
        double value = 0, min = 0, max = 1, step = 0;
        const char* unit = nullptr;
        Role role = Role::None;
        VITRINE_WORDS_
    };
    Float(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_FLOAT, spec) {}
    double value() const { return current.number[0]; }
    operator float() const { return static_cast<float>(value()); }
};

struct Int : Param {
    struct Spec {
        int value = 0, min = 0, max = 1, step = 1;
        const char* unit = nullptr;
        Role role = Role::None;
        VITRINE_WORDS_
    };
    Int(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_INT, spec) {}
    int value() const { return static_cast<int>(current.number[0]); }
    operator int() const { return value(); }
};

/// A speed. Draw from its phase or integral, and changing it never makes the picture jump.
struct Rate : Param {
    struct Spec {
        double value = 0, min = 0, max = 1, step = 0;
        double period = 0;  ///< after this much the picture repeats; 0 if it never does
        const char* unit = nullptr;
        VITRINE_WORDS_
    };
    Rate(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_RATE, spec) {
        declared.period = spec.period;
    }
    double value() const { return current.number[0]; }
    double integral() const { return current.integral; }
    /// The integral wrapped at the period, so that it is as fine after months as at the start.
    float phase() const {
        const double period = declared.period;
        const double turns = period > 0 ? std::floor(integral() / period) : 0;
        return static_cast<float>(integral() - turns * period);
    }
    /// How far the integral has come since this instance's last frame: what a simulation moves by.
    /// It is 0 in a pause and after a seek.
    float step() const { return static_cast<float>(step_); }

    /// Called before each `render`, with the frame's delta.
    void advance(double seconds) {
        // A recalled preset sets the integral, and that leap is no motion.
        const double fastest =
            std::fmax(std::fmax(-declared.min[0], declared.max[0]), std::fabs(value()));
        step_ = integral() - last_integral_;
        if (std::fabs(step_) > 1.001 * fastest * std::fabs(seconds)) step_ = value() * seconds;
        last_integral_ = integral();
    }

private:
    double last_integral_ = 0;
    double step_ = 0;
};

struct Bool : Param {
    struct Spec {
        bool value = false;
        VITRINE_WORDS_
    };
    Bool(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_BOOL, spec) {
        declared.number[0] = spec.value;
    }
    bool value() const { return current.number[0] != 0; }
    operator bool() const { return value(); }
};

struct Choice : Param {
    struct Option : vitrine_option {
        Option(const char* value, const char* label = nullptr) : vitrine_option{value, label} {}
    };
    struct Spec {
        const char* value = nullptr;  ///< the first option if left out
        std::vector<Option> options;
        VITRINE_WORDS_
    };
    Choice(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_CHOICE, spec) {
        declared.text = spec.value;
        options.assign(spec.options.begin(), spec.options.end());
    }
    std::string_view value() const { return current.text; }
    int index() const { return static_cast<int>(current.number[0]); }
    bool operator==(std::string_view option) const { return value() == option; }
};

/// Red, green, blue and alpha in sRGB, not premultiplied.
struct Color : Param {
    struct Spec {
        glm::dvec4 value{1, 1, 1, 1};
        VITRINE_WORDS_
    };
    Color(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_COLOR, spec) {
        set_default(spec.value);
    }
    glm::vec4 value() const { return numbers(); }
};

struct Point : Param {
    struct Spec {
        glm::dvec2 value{0.5, 0.5}, min{0, 0}, max{1, 1};
        Role role = Role::None;
        VITRINE_WORDS_
    };
    Point(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_POINT, spec) {
        for (int i = 0; i < 2; ++i) {
            declared.number[i] = spec.value[i];
            declared.min[i] = spec.min[i];
            declared.max[i] = spec.max[i];
        }
    }
    glm::vec2 value() const { return {numbers()}; }
};

/// A unit quaternion as x, y, z, w.
struct Rotation : Param {
    struct Spec {
        glm::dvec4 value{0, 0, 0, 1};
        Role role = Role::None;
        VITRINE_WORDS_
    };
    Rotation(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_ROTATION, spec) {
        set_default(spec.value);
    }
    glm::vec4 value() const { return numbers(); }
};

struct Text : Param {
    struct Spec {
        const char* value = "";
        Validator validate = nullptr;
        Role role = Role::None;
        VITRINE_WORDS_
    };
    Text(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_TEXT, spec) {
        declared.text = spec.value;
        validator = spec.validate;
    }
    std::string_view value() const { return current.text; }
};

/// A 2D texture, premultiplied, that repeats. A default of "@below" makes the effect a filter.
struct Image : Param {
    struct Spec {
        const char* value = "tiles";
        VITRINE_WORDS_
    };
    Image(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_IMAGE, spec) {
        declared.text = spec.value;
    }
    GLuint texture() const { return current.texture; }
    glm::ivec2 size() const { return {current.width, current.height}; }
    std::string_view name() const { return current.text; }
};

/// A cube map, sampled by scene direction.
struct Environment : Param {
    struct Spec {
        const char* value = "sky";
        VITRINE_WORDS_
    };
    Environment(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_ENVIRONMENT, spec) {
        declared.text = spec.value;
    }
    GLuint texture() const { return current.texture; }
    int size() const { return current.width; }
};

/// True in exactly one frame for each press.
struct Trigger : Param {
    struct Spec {
        VITRINE_WORDS_
    };
    Trigger(const char* id, const Spec& spec) : Param(id, VITRINE_PARAM_TRIGGER, spec) {}
    operator bool() const { return current.number[0] != 0; }
};

#undef VITRINE_WORDS_

}  // namespace vitrine
