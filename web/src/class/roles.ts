// What each column of a class list is taken for.

import type { ClassChoices } from "../engine/protocol.ts";

export const ROLES = [
  "none",
  "name",
  "first",
  "surname",
  "surname2",
  "id",
  "group",
  "textSize",
  "language",
] as const;
export type Role = (typeof ROLES)[number];
/** Unlike the engine's choices, this can hold a surname that still waits for its first name. */
export type Roles = Partial<Record<Role, number>>;

export function rolesOf({ name, id, group, textSize, language }: ClassChoices): Roles {
  const [first, surname, surname2] = name;
  const names = surname === undefined ? { name: first } : { first, surname, surname2 };
  return {
    ...names,
    id: id ?? undefined,
    group: group ?? undefined,
    textSize: textSize ?? undefined,
    language: language ?? undefined,
  };
}

export function columnsOf(roles: Roles): Omit<ClassChoices, "rows" | "languages"> {
  const name = [roles.name, roles.first, roles.surname, roles.surname2].filter(
    (column) => column !== undefined,
  );
  const { id = null, group = null, textSize = null, language = null } = roles;
  return { name, id, group, textSize, language };
}

export function roleOf(roles: Roles, column: number): Role {
  return ROLES.find((role) => roles[role] === column) ?? "none";
}

/** A role leaves the column that had it. Choosing half of a name makes "name" the other half. */
export function withRole(roles: Roles, column: number, role: Role): Roles {
  const rest: Roles = { ...roles, [roleOf(roles, column)]: undefined };
  if (role === "none") return rest;
  if (role === "name") {
    return { ...rest, name: column, first: undefined, surname: undefined, surname2: undefined };
  }
  if (role !== "first" && role !== "surname") return { ...rest, [role]: column };
  const other = role === "first" ? "surname" : "first";
  return { ...rest, name: undefined, [role]: column, [other]: rest[other] ?? rest.name };
}

/** A, B, … Z, AA, as in a spreadsheet. */
export function letterOf(column: number): string {
  const before = column < 26 ? "" : letterOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}
