import type { Attachment } from 'svelte/attachments';

export type Side = 'left' | 'right';

/** The part of a screen, beside its picture, in which a large menu opens. */
class MenuRoom {
  element = $state.raw<HTMLElement>();
  /** The menu that is open there. */
  menu = $state.raw<{ side: Side }>();

  readonly attach: Attachment<HTMLElement> = (element) => {
    this.element = element;
    return () => {
      if (this.element === element) this.element = undefined;
    };
  };
}

export const menuRoom = new MenuRoom();
