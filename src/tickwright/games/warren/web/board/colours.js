/** The map's colours and the size of its words, which follow the player's appearance. */

import { blend, isLight, palette, textScale } from "/static/kit.js";

function mixed() {
  const colours = palette();
  const water = isLight() ? "#2f6486" : "#7fa3b8";
  const tree = isLight() ? "#3f6b35" : "#6d8a63";
  return {
    ...colours,
    water,
    tree,
    lake: blend(colours.page, "#1070c0", 0.16),
    forest: blend(colours.page, "#40903f", 0.09),
    mountain: blend(colours.page, colours.muted, 0.13),
    home: blend(colours.page, colours.moss, 0.14),
    // Paper greys quickly, so it takes less of the night.
    nightfall: isLight() ? 0.06 : 0.3,
    textScale: textScale(),
  };
}

export const inks = mixed();

export const remix = () => Object.assign(inks, mixed());
