/** Tells this page from others at the same address, as a viewer and as a pointer. */
export const panelId = `panel-${Math.random().toString(36).slice(2)}`;
