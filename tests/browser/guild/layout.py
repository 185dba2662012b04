"""What no screen, however small or however large its text, may do to Lantern Guild."""

from tests.browser.knight.layout import SCREENS as PHONES

SCREENS = {
    **PHONES,
    "laptop": {"viewport": {"width": 1280, "height": 640}},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "wide": {"viewport": {"width": 1920, "height": 1080}},
}
LARGE_TEXT = "localStorage.setItem('tickwright.appearance.1', JSON.stringify({ size: 150 }))"
FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const faults = new Set();
    const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 24)}"`;
    const SIDES = [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]];
    // Whether some of it lies outside a box that hides it, with no way to scroll there.
    function isClipped(element, [axis, start, end]) {
        const box = element.getBoundingClientRect();
        // An inline box is as tall as its font, which is more than its letters or its line.
        const isInline = axis === "overflowY" && getComputedStyle(element).display === "inline";
        const slack = isInline ? parseFloat(getComputedStyle(element).fontSize) / 4 : 2;
        for (let holder = element.parentElement; holder; holder = holder.parentElement) {
            const [style, frame] = [getComputedStyle(holder), holder.getBoundingClientRect()];
            if (["auto", "scroll"].includes(style[axis])) return frame[end] - frame[start] < 16;
            const hides = style[axis] !== "visible" || /strict|paint|content/.test(style.contain);
            const isOut = box[start] < frame[start] - slack || box[end] > frame[end] + slack;
            if (hides && isOut && style.textOverflow !== "ellipsis") return true;
            if (style.position === "fixed") break;
        }
        return box[start] < -1 || box[end] > (axis === "overflowX" ? innerWidth : innerHeight) + 1;
    }
    for (const element of root.querySelectorAll("*")) {
        if (!element.checkVisibility() || element.closest("[aria-hidden=true], .spoken, svg")) continue;
        const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
        const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const isTarget = element.matches("button, a, select, label:has(input)");
        if (hasText && parseFloat(style.fontSize) < 12) faults.add(`small text: ${name(element)}`);
        if (isTarget && navigator.maxTouchPoints && Math.min(box.width, box.height) < 39.5)
            faults.add(`small target: ${name(element)}`);
        if ((hasText || isTarget) && SIDES.some((side) => isClipped(element, side)))
            faults.add(`clipped: ${name(element)}`);
        if (isTarget && element.scrollWidth > element.clientWidth + 2) faults.add(`spills: ${name(element)}`);
    }
    return [...faults];
}"""
IS_IN_REACH = """(target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    return edges.every((point) => target.contains(document.elementFromPoint(...point)));
}"""
"""All of it can be seen and pressed, with no scrolling."""
