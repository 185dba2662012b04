/** Sends the playtest to the designer's arcade, if the player has agreed. What has not arrived is sent later. */

import { LIMITS } from "../shell/limits.js";
import { site } from "../shell/site.js";
import { fileOf, savedRun } from "./playtest-file.js";
import { isPlayed, record } from "./playtest-record.js";
import { storage } from "./storage.js";

/** @import {Consent, Note} from "./playtest-record.js" */
/** @import {Head} from "./storage.js" */

export const arcade = site?.playtest.arcade ?? "";
const EVERY_MS = 30_000;
const LONGEST_WAIT_MS = 600_000;
const PATIENCE_MS = 300_000;
/** The designer may yet mend an arcade that refuses a run. */
const AFTER_REFUSAL_MS = 86_400_000;
/** The worker that plays the run also writes replays, so it is asked only while the run stands still. */
const STILL_MS = 2000;
/** Any other failure is the network's or the whole arcade's. */
const FAULTS_OF_THE_PART = [400, 413, 500];
/** A request that is to outlive its page must be small. */
const HOURS_AT_LEAVING = 24;

let [isVisitDue, waitMs, timer] = [false, EVERY_MS, 0];
let sending = Promise.resolve();

/** @returns {Consent | undefined} Nothing until the player has answered. */
export const consent = () => record.read().arcades[arcade];

/** @param {Partial<Consent>} changes */
function keep({ sent, ...changes }) {
  record.change(({ arcades }) => {
    const before = arcades[arcade] ?? { shares: false };
    arcades[arcade] = { ...before, ...changes, sent: { ...before.sent, ...sent } };
  });
}

/** @param {boolean} shares */
export function answer(shares) {
  keep({ shares });
  sendNow();
}

/**
 * As plain text and with no cookies, so that the browser need not ask the arcade first.
 * @param {string} route
 * @param {Blob | string} body
 * @param {RequestInit} [options]
 */
function post(route, body, options) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const plain = { method: "POST", credentials: "omit", referrerPolicy: "no-referrer", body, signal };
  return fetch(`${arcade}/api/${route}`, { .../** @type {RequestInit} */ (plain), ...options });
}

/**
 * @param {Parameters<typeof fileOf>[0]} parts
 * @param {RequestInit} [options]
 * @returns {Promise<{refused: object[]} | null>} Null if the arcade will not take this part.
 */
async function deliver(parts, options) {
  const file = fileOf(parts);
  if (file.size > LIMITS.replay_mib * 2 ** 20) return null;
  if (!consent()?.shares) throw new Error("The player has stopped sharing.");
  if (!consent()?.has_sent) keep({ has_sent: true });
  const response = await post("exports", file, options);
  if (FAULTS_OF_THE_PART.includes(response.status)) return null;
  if (!response.ok) throw new Error(`The arcade answered ${response.status}.`);
  return response.json();
}

/**
 * @param {Head | undefined} head
 * @param {Head[]} heads
 * @param {Note[]} feedback
 */
async function deliverRun(head, heads, feedback = []) {
  while (head && performance.now() - record.movedAt < STILL_MS)
    await new Promise((resolve) => setTimeout(resolve, STILL_MS / 4));
  const run = head && (await savedRun(head, heads).catch(() => null));
  return run ? deliver({ runs: [run], feedback }) : null;
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} send Gives whether it arrived.
 */
async function once(id, send) {
  const state = consent()?.sent[id] ?? 0;
  if (state !== true && state <= Date.now())
    keep({ sent: { [id]: Boolean(await send()) || Date.now() + AFTER_REFUSAL_MS } });
}

async function sendAll() {
  if (isVisitDue) {
    isVisitDue = false;
    await deliver({ visits: record.read().visits }).catch((problem) => {
      isVisitDue = true;
      throw problem;
    });
  }
  const [heads, sent] = [await storage.heads(), consent()?.sent ?? {}];
  for (const note of record.read().feedback.filter(({ id }) => sent[id] !== true)) {
    const about = heads.find(({ info }) => info.id === note.run);
    await once(
      note.id,
      async () => (await deliverRun(about, heads, [note])) ?? deliver({ feedback: [note] }),
    );
  }
  for (const head of heads
    .filter(({ info }) => info.over && isPlayed(info) && sent[info.id] !== true)
    .reverse())
    await once(head.info.id, async () => (await deliverRun(head, heads))?.refused.length === 0);
}

/** It never fails: it tries again later. */
export function sendNow() {
  sending = sending.then(async () => {
    clearTimeout(timer);
    timer = 0;
    if (!consent()?.shares || !navigator.onLine) return;
    try {
      await sendAll();
      waitMs = EVERY_MS;
    } catch {
      timer ||= setTimeout(sendNow, waitMs);
      waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
    }
  });
  return sending;
}

/** Stop sharing, and have the arcade delete all that it has of this player. */
export async function withdraw() {
  keep({ shares: false });
  await sending;
  const response = await post("exports/delete", JSON.stringify({ player: record.read().player }));
  if (!response.ok) throw new Error(`The arcade answered ${response.status}.`);
  record.forget();
  keep({ shares: false });
}

function sendLastVisit() {
  if (!document.hidden || !isVisitDue || !navigator.onLine) return;
  const visits = record
    .read()
    .visits.map((each) => ({ ...each, hours: each.hours.slice(-HOURS_AT_LEAVING) }));
  deliver({ visits }, { keepalive: true }).catch(() => {});
}

export function keepSending() {
  isVisitDue = true;
  record.addEventListener("play", () => {
    isVisitDue = true;
    timer ||= setTimeout(sendNow, waitMs);
  });
  addEventListener("online", sendNow);
  document.addEventListener("visibilitychange", sendLastVisit);
  sendNow();
}
