#!/bin/sh
# A whole game with curl and jq, always taking the first legal cards.
# Usage: sh game.sh [http://127.0.0.1:8000]
set -eu
api="${1:-http://127.0.0.1:8000}/api/v1"

answer=$(curl -fsS "$api/games" -d '{"level": "easy", "rules": {"target": 20}}')
pick() { printf %s "$answer" | jq -cr "$1"; }
token=$(pick .token)
game="$api/games/$(pick .game.id)"

# The route and the body of the next move. With the version, a move that is sent twice acts once.
next='.game | if .phase == "passing" then "pass \({cards: .legal[:3], version})"
              elif .phase == "playing" then "play \({card: .legal[0], version})"
              else empty end'

while move=$(pick "$next") && [ -n "$move" ]; do
  answer=$(curl -fsS "$game/${move%% *}" -H "Authorization: Bearer $token" -d "${move#* }")
done

pick '.game | "Seat \(.winner) wins: \(.totals)"'
