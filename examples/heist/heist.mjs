// A thief robs one room after another, and loses everything if an alarm rings. It knows nothing of Tickwright
// but the last four lines, which answer each line of JSON with another.
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

const ROOMS = { cautious: 2, bold: 6 };

/** A number in [0, 1) that depends on the seed and the room alone. */
function roll(seed, room) {
  return createHash("sha256").update(`${seed}:${room}`).digest().readUInt32BE() / 2 ** 32;
}

function heist(seed, dials, policy) {
  for (let room = 0; room < ROOMS[policy]; room++) {
    if (roll(seed, room) < dials["alarm.chance"]) {
      return { metrics: { gold: 0, escaped: false }, outcome: "caught" };
    }
  }
  return { metrics: { gold: ROOMS[policy] * dials["room.gold"], escaped: true }, outcome: "got away" };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { seed, dials, policy } = JSON.parse(line);
  console.log(JSON.stringify({ seed, ...heist(seed, dials, policy) }));
}
