import { expect, test } from "vitest";
import { COLOURS, CREATURES, guestName, isProfane } from "./names.ts";

const REAL = `Hancock, Scunthorpe, Dickens, Cassandra, Analía, Cummings, Nazir, Fukuda, Fukushima, Zoë, O'Brien, 田中,
  Yamashita, Kshitij, Dikshit, Shital, Pornchai, Wankhede, Phúc, Bích, Dick Van Dyke, Fanny, Titus, Cockburn, Penistone,
  Hitchcock, Babcock, Sexton, Essex, Assad, Assunção, Anusha, Annalise, Montenegro, Nigel, Nigar, Fagan, Cumberbatch,
  Dickinson, Draper, Spicer, Titi, Hooker, Kuntz, Slutsky, Pissarro, Analise, Анна, Сергей, Κώστας, محمد, Ana L, J. K. Li,
  En retard, Toujours en retard, EnRetard, Cumin, Gruyère râpé, Spicy, Cocky, Booby, Pussycat, Fagin, Titin, Annales`;
const RUDE = `fuck, FUCK you, xXfuckXx, f u c k, f.u.c.k, fuuuck, sh1t, Shithead, bullshit, BigCock, a$$hole, b1tch,
  cunt99, Hancock fucker, Scunthorpe cunt, dickhead, wanker, Penis 69, fück, f\u200duck, Connard, enculé, Nazi, ass,
  Retard, retarded, rape, wankin, shittin, En retard connard`;

test("real names pass", () => {
  expect(REAL.split(/,\s+/).filter(isProfane)).toEqual([]);
});

test("insults are caught, plain or disguised", () => {
  expect(RUDE.split(/,\s+/).filter((name) => !isProfane(name))).toEqual([]);
});

test("every generated name passes, whatever its number", () => {
  const pairs = COLOURS.flatMap((colour) => CREATURES.map((creature) => `${colour} ${creature}`));
  const numbered = [455, 717, 7175, 8008, 80085].map((number) => `${guestName(0).name} ${number}`);
  expect([...pairs, ...numbered].filter(isProfane)).toEqual([]);
});
