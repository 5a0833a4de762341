export const LIBRARY = "/games/grove/library";

export const pathOf = ({ id }) => `${LIBRARY}/cards/${id}`;
