"""What a phone must not do to the knight's screen."""

FAULTS = """() => {
    const covers = document.querySelectorAll("dialog[open], :is(.curtain, .ending):not([hidden])");
    const front = [...covers].at(-1);
    const parts = front ? [front] : document.querySelectorAll("main, .bar h1");
    const faults = new Set();
    const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 24)}"`;
    const scrolls = (element, axis) => ["auto", "scroll"].includes(getComputedStyle(element)[axis]);
    const canBeScrolledTo = (element, axis) =>
        !!element && (scrolls(element, axis) || canBeScrolledTo(element.parentElement, axis));
    for (const element of [...parts].flatMap((part) => [part, ...part.querySelectorAll("*")])) {
        if (!element.checkVisibility() || element.closest("[aria-hidden=true]")) continue;
        const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
        const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        if (hasText && parseFloat(style.fontSize) < 12) faults.add(`small text: ${name(element)}`);
        const isTarget = element.matches("button:not(.keyword, :disabled), a.button, summary");
        if (isTarget && Math.min(box.width, box.height) < 39.5) faults.add(`small target: ${name(element)}`);
        if (!hasText && !isTarget && !element.matches(".board")) continue;
        if ((box.left < -1 || box.right > innerWidth + 1) && !element.closest(".pools"))
            faults.add(`off the side: ${name(element)}`);
        if ((box.top < 0 || box.bottom > innerHeight + 1) && !canBeScrolledTo(element, "overflowY"))
            faults.add(`off the end: ${name(element)}`);
        if (style.overflowX === "hidden" && element.scrollWidth > element.clientWidth + 1)
            faults.add(`cut short: ${name(element)}`);
        const holder = element.parentElement.closest(".prompt, .stat, .meter, .offer, .sheet, .bar");
        const frame = holder?.getBoundingClientRect();
        const spill = frame && Math.max(
            frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
        if (spill > 3) faults.add(`spills: ${name(element)}`);
    }
    return [...faults];
}"""
TOUCH = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "small": {"viewport": {"width": 360, "height": 640}, **TOUCH},
    "tall": {"viewport": {"width": 390, "height": 844}, **TOUCH},
    "sideways": {"viewport": {"width": 640, "height": 360}, **TOUCH},
}
