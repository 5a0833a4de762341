// One match as its keypad sees it: the server's copy, this tablet's unsent changes, and whatever
// is half entered.
import { newId } from "../lib/ids.js";
import { applied, bodyOf, sameJson, slotKey } from "../sync/changes.js";
import { recall, remember } from "../sync/storage.js";
import { toast } from "../ui/toast.js";
import { areEqual, distinctNames } from "./entries.js";
import { fetchData, heldData } from "./game-data.js";
import { offerRemedies } from "./questions.js";
import { faultHere, scoreHere, tableOf } from "./scoring.js";
import { ignoreSecondTap } from "./taps.js";

export class MatchPad {
  data = null;
  // `chosen` is the slot being entered and the entry that stood in it then, if any.
  #work = { chosen: null, drafts: {} };
  #saving = false;
  #loadedFor = null;

  constructor(session, id) {
    this.session = session;
    this.id = id;
    const { game } = session.outbox.match(id);
    this.game = session.games.find((candidate) => candidate.id === game);
    this.keypad = session.keypadFor(game);
    this.api = session.api;
    this.redraw = session.redraw;
    this.role = session.info.role;
  }

  async restore() {
    const work = (await recall(`work:${this.id}`)) ?? this.#work;
    const { entries } = this.session.outbox.expected(this.id).match;
    // The browser may have been killed between saving an entry and clearing its draft.
    for (const entry of entries) {
      if (entry.id !== work.chosen?.standing?.id) delete work.drafts[slotKey(entry)];
    }
    const standing = work.chosen?.standing;
    if (standing && !entries.some(({ id }) => id === standing.id)) work.chosen = null;
    this.#work = work;
    this.data = await heldData(this.session, this.game.id);
    return this;
  }

  refresh() {
    const { match, unsent } = this.session.outbox.expected(this.id);
    this.match = match;
    this.unsent = unsent;
    this.seats = match.players.length;
    this.names = distinctNames(match.names);
    this.options = match.options;
    this.entries = match.entries;
    const table = tableOf(this.game, match, this.data);
    this.forfeited = table.forfeited;
    this.scoredHere = unsent.length > 0 || !match.sheet;
    this.sheet = this.scoredHere ? scoreHere(this.keypad, table) : match.sheet;
    this.inTouch = this.session.inTouch !== false;
    this.readOnly = match.withdrawn || this.session.closed || (match.locked && this.role === "table");

    if (!this.#stillChosen()) this.#work.chosen = null;
    this.slot = this.#work.chosen?.slot ?? (this.readOnly ? null : this.sheet.next[0]) ?? null;
    this.standing = this.#work.chosen?.standing ?? null;
    this.draft = this.slot && (this.#work.drafts[slotKey(this.slot)] ?? this.#freshDraft());

    const state = this.inTouch && match.epoch && `${match.epoch}:${match.revision}`;
    if (state && state !== this.#loadedFor) this.reloadData();
    this.#loadedFor = state;
  }

  #freshDraft = () => this.keypad.draftOf(this.standing, this);

  // What is half entered stays on the screen even if another tablet fills its slot meanwhile.
  #stillChosen() {
    const { slot, standing } = this.#work.chosen ?? {};
    if (!slot || standing) return true;
    if ((slot.seat ?? 0) > this.seats || this.readOnly) return false;
    if (this.entryAt(slot)) return slotKey(slot) in this.#work.drafts;
    return this.sheet.status !== "finished";
  }

  entryAt = (slot) => this.entries.find((entry) => slotKey(entry) === slotKey(slot)) ?? null;

  isAt = (slot) => Boolean(this.slot) && slotKey(this.slot) === slotKey(slot);

  isUnsent = (entry) => this.unsent.some(({ body }) => body.add?.some(({ id }) => id === entry.id));

  preference = (name) => this.session.preferences[name];

  prefer = (name, value) => this.session.prefer(name, value);

  select = ({ kind, round, seat }) => {
    this.#leaveCorrection();
    const slot = { kind, ...(round && { round }), ...(seat && { seat }) };
    const standing = this.entryAt(slot);
    if (standing) delete this.#work.drafts[slotKey(slot)];
    this.#work.chosen = { slot, standing };
    this.#keepWork();
    document.querySelector(".keys")?.scrollIntoView({ block: "nearest" });
  };

  reopen(refused) {
    this.refresh();
    this.select(refused);
    this.setDraft(this.keypad.draftOf(refused, this));
  }

  cancel = () => {
    if (this.slot) delete this.#work.drafts[slotKey(this.slot)];
    this.#work.chosen = null;
    this.#keepWork();
  };

  setDraft = (changes) => {
    if (!this.slot) return;
    this.#work.chosen ??= { slot: this.slot, standing: null };
    this.draft = { ...this.draft, ...changes };
    if (sameJson(this.draft, this.#freshDraft())) delete this.#work.drafts[slotKey(this.slot)];
    else this.#work.drafts[slotKey(this.slot)] = this.draft;
    this.#keepWork();
  };

  save = async (fields) => {
    const { slot, standing } = this;
    const entry = { ...slot, ...fields };
    const there = this.entryAt(slot);
    const isThere = there && areEqual(this.keypad, there, entry);
    if (!isThere && !(await this.change({ add: [entry], remove: standing ? [standing.id] : [] }))) {
      return false;
    }
    delete this.#work.drafts[slotKey(slot)];
    this.#work.chosen = null;
    this.#keepWork();
    return true;
  };

  // `more` is kept with the change in the outbox.
  change = async (parts, more) => {
    if (this.#saving || this.readOnly) return false;
    const add = parts.add?.map((entry) => ({ ...entry, id: newId() }));
    const body = bodyOf({ ...parts, add });
    const fault = this.#faultOf(body);
    if (fault) {
      const remedy = await offerRemedies(this.keypad, fault, body);
      return remedy ? this.change(remedy, more) : false;
    }
    this.#saving = true;
    ignoreSecondTap();
    try {
      await this.session.queue(this.match, body, more);
    } catch {
      const advice = "Free some space on it, or leave private browsing, and try again.";
      toast(`Not saved: this tablet cannot store anything. ${advice}`, { tone: "bad" });
      return false;
    } finally {
      this.#saving = false;
    }
    this.#leaveCorrection();
    if (this.slot && body.add?.some(this.isAt)) delete this.#work.drafts[slotKey(this.slot)];
    this.#work.chosen = null;
    this.#keepWork();
    return true;
  };

  reloadData = async () => {
    const data = await fetchData(this.session, this.game.id, this.match);
    if (!data || sameJson(data, this.data)) return;
    this.data = data;
    this.redraw();
  };

  // A fault that was there before, brought by another tablet's entry, must not stop the table.
  #faultOf(body) {
    const check = (match) => faultHere(this.keypad, tableOf(this.game, match, this.data), this.names);
    const fault = check(applied(this.match, body));
    const isOurs = body.add?.some(({ id }) => fault?.entries?.includes(id));
    return fault && (isOurs || !check(this.match)) ? fault : null;
  }

  #leaveCorrection() {
    if (this.standing) delete this.#work.drafts[slotKey(this.standing)];
  }

  #keepWork() {
    remember(`work:${this.id}`, this.#work);
    this.refresh();
    this.redraw();
  }
}
