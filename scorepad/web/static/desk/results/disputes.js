export const disputesIn = () => [];
