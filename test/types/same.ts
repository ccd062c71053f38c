type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;

/** `same<A, B>(true)` compiles only if each type is assignable to the other, and `A` is not `any`. */
export declare function same<A, B>(verdict: Same<A, B>): void;
