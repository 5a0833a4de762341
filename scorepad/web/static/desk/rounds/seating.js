export const regardless = (desk, action, work) => work(false);
