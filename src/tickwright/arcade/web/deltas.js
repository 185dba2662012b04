/** Makes whole the views that `deltas.py` has cut down. A field that has not changed stays the same object. */

export class Deltas {
  #last = {};

  /**
   * Give a message or a frame its `view`. Each must come here, in the order in which they were sent.
   * @param {{view?: object, changed?: object}} carrier
   */
  unpack(carrier) {
    if (carrier.changed) carrier.view = { ...this.#last, ...carrier.changed };
    this.#last = carrier.view ?? this.#last;
  }
}
