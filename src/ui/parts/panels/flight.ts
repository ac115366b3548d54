import type { Point } from '../../../graph/plane';

/** A copy of a list's entry, and where the entry lay on the page. */
export type ChipCopy = [copy: HTMLElement, box: DOMRect];

export const copyOf = (chip: Element): ChipCopy => [
  chip.cloneNode(true) as HTMLElement,
  chip.getBoundingClientRect(),
];

/** Flies the copy from its cell on the maze to the `destination` entry, or without one out to the cell. */
export function fly([copy, box]: ChipCopy, cell: Point, duration: number, destination?: Element): () => void {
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
  const direction = destination ? 'normal' : 'reverse';
  copy.animate(frames, { duration, easing: 'ease-in-out', direction }).onfinish = () => copy.remove();
  const dimming = destination?.animate({ opacity: [0.15, 0.15] }, duration);
  return () => {
    copy.remove();
    dimming?.cancel();
  };
}
