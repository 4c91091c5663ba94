#!/bin/bash
# The bot's recording, replayed by discade, ends on a game in which the bot has scored.
set -euo pipefail
bot=$1 discade=$2

words=$({ "$bot" --seconds 8 && echo text; } | "$discade" --headless --script -)
grep -E '^Score [1-9]' <<<"$words"
