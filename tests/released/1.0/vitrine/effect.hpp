#pragma once

// Everything that a usual effect needs.

#include <vitrine/export.hpp>
#include <vitrine/frame.hpp>
#include <vitrine/host.hpp>
#include <vitrine/objects.hpp>
#include <vitrine/params.hpp>
#include <vitrine/program.hpp>
#include <vitrine/target.hpp>
