/**
 * Gives a page a chosen frame rate, and lets a test press at exact game times.
 * A script lists [time, action or function]. The page's clock follows the real one in small steps, so that it can stop on any millisecond.
 */
function stepTime(framesASecond) {
  const realNow = performance.now.bind(performance);
  let time = 0;
  let nextFrame = 0;
  let waiting = [];
  window.stepped = { frames: 0, script: [], answers: [] };
  performance.now = () => time;
  window.requestAnimationFrame = (draw) => waiting.push(draw);

  function step() {
    time += 1;
    if (time >= nextFrame) {
      nextFrame += 1000 / framesASecond;
      stepped.frames += 1;
      const due = waiting;
      waiting = [];
      for (const draw of due) draw(time);
    }
    while (stepped.script.length && stepped.script[0][0] <= probe.host.now()) {
      const [, deed] = stepped.script.shift();
      stepped.answers.push(typeof deed === "function" ? deed() : probe.host.act(deed));
    }
  }

  let last = realNow();
  setInterval(() => {
    const steps = Math.floor(realNow() - last);
    last += steps;
    // A busy machine loses time, as the shell's own clock would.
    for (let count = Math.min(steps, 100); count > 0; count--) step();
  }, 4);
}
