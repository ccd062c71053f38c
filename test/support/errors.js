export const codesOf = (errors) => errors.map(({code}) => code);
export const pathsOf = (errors) => errors.map(({path}) => path);
