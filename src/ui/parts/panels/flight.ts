import type { Point } from '../../../graph/plane';

/** Flies a copy of a queue's entry, which lies in `box`, in from its cell on the maze or out to it. */
export function fly(
  entry: Element,
  box: DOMRect,
  cell: Point,
  way: 'in' | 'out',
  duration: number,
): () => void {
  const copy = entry.cloneNode(true) as HTMLElement;
  copy.setAttribute('aria-hidden', 'true');
  copy.classList.add('flying');
  for (const key of ['left', 'top', 'width', 'height'] as const) copy.style[key] = `${box[key]}px`;
  // An entry is 1.75 times as tall as its text.
  copy.style.fontSize = `${box.height / 1.75}px`;
  document.body.append(copy);

  const away = `translate(${cell.x - box.left - box.width / 2}px, ${cell.y - box.top - box.height / 2}px)`;
  const frames = [
    { transform: `${away} scale(0.6)`, opacity: 0 },
    { opacity: 1, offset: 0.15 },
    { transform: 'none', opacity: 1 },
  ];
  const timing: KeyframeAnimationOptions = {
    duration,
    easing: 'ease-in-out',
    direction: way === 'in' ? 'normal' : 'reverse',
  };
  copy.animate(frames, timing).onfinish = () => copy.remove();
  const waiting = way === 'in' ? entry.animate({ opacity: [0.15, 0.15] }, duration) : undefined;
  return () => {
    copy.remove();
    waiting?.cancel();
  };
}
