import { fromCallback } from 'xstate';

/** A longer gap means a hidden tab or a stall, which the run must not leap over. */
const MAX_FRAME_MS = 250;

/** Sends one TICK for each animation frame, for as long as it is invoked. */
export const frameClock = fromCallback(({ sendBack }) => {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    // Requested before sending, so that a TICK which stops the clock cancels the request.
    request = requestAnimationFrame(tick);
    const milliseconds = Math.min(now - (last ?? now), MAX_FRAME_MS);
    last = now;
    sendBack({ type: 'TICK', milliseconds });
  });
  return () => cancelAnimationFrame(request);
});
