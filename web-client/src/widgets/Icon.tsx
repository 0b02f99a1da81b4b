const paths = {
  add: "M12 5v14M5 12h14",
  blackout: "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5z",
  bold: "M7 5h6a3.4 3.4 0 0 1 0 6.8H7zM7 11.8h7a3.6 3.6 0 0 1 0 7.2H7z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM15.2 13a3.2 3.2 0 1 1-6.4 0 3.2 3.2 0 0 1 6.4 0z",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  controls: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  effects: "M11 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  fade: "M3 6c9 0 9 12 18 12M3 18c9 0 9-12 18-12",
  fleet: "M3 4h8v6H3zM13 4h8v6h-8zM3 14h8v6H3zM13 14h8v6h-8z",
  follow: "M3 12c2-9 7-9 9 0s7 9 9 0",
  full: "M4 9V5h4M16 5h4v4M20 15v4h-4M8 19H4v-4",
  guests:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0zM3 20a6 5.5 0 0 1 12 0M16 5a3.2 3.2 0 0 1 0 6M18 15c2 .8 3 2.5 3 5",
  health: "M3 12h4l3-7 4 14 3-7h4",
  italic: "M10 5h8M6 19h8M14 5l-4 14",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  left: "M15 6l-6 6 6 6",
  media: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5",
  midi: "M4 5h16v14H4zM9.3 13v6M14.7 13v6M8.5 5v8h1.6V5M13.9 5v8h1.6V5",
  more: "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
  next: "M6 6l9 6-9 6zM18 6v12",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  pin: "M8 4h8M10 4v6l-3.5 5h11L14 10V4M12 15v6",
  place:
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  play: "M8 5l11 7-11 7z",
  playlist: "M4 6h16M4 12h8M4 18h8M16 12l5 3.5-5 3.5z",
  presets: "M6 4h12v17l-6-4-6 4z",
  previous: "M18 6l-9 6 9 6zM6 6v12",
  record: "M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0zM13.5 12a1.5 1.5 0 1 1-3 0 1.5 1.5 0 0 1 3 0z",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  right: "M9 6l6 6-6 6",
  schedule: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3 2",
  screens: "M3 5h18v11H3zM12 5v15M8 20h8",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  signals: "M4 10v4M8 6v12M12 9v6M16 4v16M20 10v4",
  speed: "M5 18a9 9 0 1 1 14 0M12 13l4-4",
  stream: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  sun: "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM12 3v2M12 19v2M3 12h2M19 12h2M5.5 5.5L7 7M17 17l1.5 1.5M5.5 18.5L7 17M17 7l1.5-1.5",
  terminal: "M5 7l5 5-5 5M13 18h6",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  turn: "M20 5v5h-5M19.5 10A8 8 0 1 0 19 16",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17v.1",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
