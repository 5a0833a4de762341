export const hasUnsavedPads = () => false;
