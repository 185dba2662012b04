/** The wings of the house: what each is floored, walled and furnished with. */

import { boards, bricks, carpet, chequer, cobbles, flagstones, plates, rug, treads } from "./floors.js";
import { FURNITURE as F } from "./furniture.js";

/** @import {Floor} from "./floors.js" */
/** @import {Drawing} from "./pen.js" */

/**
 * @typedef {object} Wing
 * @property {string} name
 * @property {string} wall A colour, as is `threshold`.
 * @property {string} threshold
 * @property {Floor[]} floors
 * @property {Drawing[]} rugs
 * @property {Drawing[]} large One stands at the back of a room.
 * @property {Drawing[]} small Two stand in its corners.
 */

const LEVELS_A_WING = 5;

/** @type {Wing[]} From the top down. */
const WINGS = [
  {
    name: "The Kitchens",
    wall: "#a87856",
    threshold: "#7a5e4e",
    floors: [
      chequer("#a08c74", "#82705f"),
      bricks("#9a6550", "#8c5846"),
      boards("#96714c", "#886442"),
      flagstones("#6e6560", "#8a8078"),
      chequer("#7c8a92", "#98988c", 0),
    ],
    rugs: [rug("#8c4642", "cream")],
    large: [F.range, F.dresser, F.table, F.sink],
    small: [F.barrel, F.sacks, F.cauldron, F.churn, F.crates],
  },
  {
    name: "The Nursery",
    wall: "#9082bc",
    threshold: "#685e80",
    floors: [
      carpet("#8a6480", "#a07a92"),
      boards("#a07c58", "#92704e", 90),
      carpet("#5f749a", "#748aac"),
      boards("#8a6648", "#98744f", 45),
      chequer("#8a829c", "#9c8690", 0),
    ],
    rugs: [rug("#5a6a9a", "flame"), rug("#a8626e", "white")],
    large: [F.cot, F.blackboard, F.bookcase, F.dolls_house],
    small: [F.desk, F.blocks, F.globe, F.toy_horse],
  },
  {
    name: "The Conservatory and Crypt",
    wall: "#749c80",
    threshold: "#546a5c",
    floors: [
      flagstones("#4c6a4e", "#7a8878"),
      chequer("#62887a", "#809484"),
      cobbles("#506048", "#6e7c68"),
      flagstones("#565c6a", "#747c8a"),
    ],
    rugs: [rug("#4e7a4c", "#4e7a4c")],
    large: [F.fern, F.tomb, F.fountain, F.trellis],
    small: [F.headstone, F.toadstools, F.watering_can, F.urn, F.fern],
  },
  {
    name: "The Lamp Cellars",
    wall: "#727cb0",
    threshold: "#505474",
    floors: [
      bricks("#626488", "#565878"),
      cobbles("#4c4e68", "#666a88"),
      plates("#5e6c7e", "#8c98a8"),
      plates("#7a6460", "#a8866c"),
    ],
    rugs: [],
    large: [F.vat, F.lamp_shelf, F.furnace, F.pipes],
    small: [F.street_lamp, F.coal, F.candles, F.barrel],
  },
];

/** @type {Wing} */
const BACK_STAIRS = {
  name: "The Back Stairs",
  wall: "#a8a090",
  threshold: "#6c665e",
  floors: [treads("#8c8274", "#686058"), boards("#80786c", "#746c62", 90), treads("#86705c", "#645244")],
  rugs: [],
  large: [F.ladder, F.bell_board, F.crates],
  small: [F.mop, F.cobweb, F.sacks, F.candles],
};

/** @param {{depth: number, is_detour?: boolean}} level */
export const wingOf = ({ depth, is_detour }) =>
  is_detour ? BACK_STAIRS : WINGS[Math.min(Math.floor((depth - 1) / LEVELS_A_WING), WINGS.length - 1)];
