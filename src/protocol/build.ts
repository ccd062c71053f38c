/**
 * False in a2ui.js alone, whose build sets it so. That file has no transport and no other version, so the few lines
 * that serve those from inside the core can never run there, and this lets the bundler drop them.
 */
export const isFullBuild: boolean = true;
