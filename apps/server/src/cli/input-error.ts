/** A fault in what the user gave a command. Its message is printed alone, with no stack trace. */
export class InputError extends Error {}
