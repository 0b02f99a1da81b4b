// The only effects that the panel knows by name. They put the user's own content on the screen.

export const pictureEffect = "picture";
export const textEffect = "text";
export const chartEffect = "chart";
