#define CATCH_CONFIG_RUNNER
#include "catch.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    return Catch::Session().run(argc, argv);
}
