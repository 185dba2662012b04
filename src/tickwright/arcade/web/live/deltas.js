/** Makes whole the views that `deltas.py` has cut down. A field that has not changed stays the same object. */

export class Deltas {
  /** @type {Record<string, any>} */
  #last = {};

  /**
   * Give a message or a frame its `view`. Each must come here, in the order in which they were sent.
   * @param {{view?: Record<string, any>, changed?: object, patched?: Record<string, object>}} carrier
   */
  unpack(carrier) {
    if (carrier.changed) {
      const view = { ...this.#last, ...carrier.changed };
      for (const [name, patch] of Object.entries(carrier.patched ?? {})) {
        view[name] = Object.assign(Array.isArray(view[name]) ? [] : {}, view[name], patch);
      }
      carrier.view = view;
    }
    this.#last = carrier.view ?? this.#last;
  }
}
