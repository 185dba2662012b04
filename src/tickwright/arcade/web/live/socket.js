/** The transport to a run that the server plays. */

/** @import {Transport} from "./client.js" */

/**
 * @param {string} runId
 * @returns {Transport}
 */
export function socketTo(runId) {
  // A page restored from the back button's cache has lost its socket, and perhaps its run.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return (receive, lost) => {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/runs/${encodeURIComponent(runId)}/live`);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = lost;
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  };
}
