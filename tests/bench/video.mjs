// What a video costs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { startScreen } from "../display/screen.mjs";
import { clip, frameNumber, h264, numbered } from "../media/clips.mjs";
import { environment } from "../support/program.mjs";
import { cpuSeconds, family, now, paired, row, withServer } from "./measuring.mjs";
