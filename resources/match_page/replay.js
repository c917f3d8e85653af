// Filters and replays the games of a match's page. Names reach the page as text, never as markup.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const { match, games } = JSON.parse(byId("data").textContent);
  if (games.length === 0) return;
  let game = games[0];
  let points = [];
  let shown = 0; // How many moves are on the board.

  function draw(parent, tag, attributes, text = "") {
    const shape = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    shape.textContent = text;
    return parent.appendChild(shape);
  }

  function drawBoard() {
    const board = byId("board");
    const size = match.size;
    board.replaceChildren();
    board.setAttribute("viewBox", `-0.2 0.2 ${size + 1} ${size + 1}`);
    for (let at = 1; at <= size; ++at) {
      draw(board, "line", { x1: 1, x2: size, y1: at, y2: at });
      draw(board, "line", { y1: 1, y2: size, x1: at, x2: at });
      draw(board, "text", { x: at, y: size + 0.8 }, String.fromCharCode(96 + at));
      draw(board, "text", { x: 0.2, y: size + 1 - at }, at);
    }
    points.slice(0, shown).forEach((point, index) => {
      const x = point.charCodeAt(0) - 96;
      const y = size + 1 - Number(point.slice(1));
      const last = index + 1 === shown ? " last" : "";
      draw(board, "circle", { cx: x, cy: y, r: 0.46, class: `stone-${index % 2}${last}` });
      draw(board, "text", { x, y, class: `on-${index % 2}` }, index + 1);
    });
  }

  // Each side's thought on its latest move.
  function drawCards() {
    const cards = byId("cards");
    cards.replaceChildren();
    for (const side of [0, 1]) {
      const index = shown - 1 - ((shown + 1 + side) % 2);
      const thought = game.thoughts[index - game.opening];
      const forfeits = game.forfeit && shown === points.length && shown % 2 === side;
      const card = draw(cards, "div", { class: `side-${side}` });
      draw(card, "b", {}, `${match.sides[side]}: ${match.names[game.players[side]]}`);
      card.append(forfeits ? game.forfeit : thought ? `${points[index]} · ${thought}` : "");
    }
  }

  const graph = { left: 52, width: 340 };

  function drawOpinions() {
    const plot = byId("opinions");
    const xOf = (move) => graph.left + (graph.width * move) / points.length;
    const yOf = (percent) => 85 - 0.8 * percent;
    plot.replaceChildren();
    plot.style.display = game.opinions.some((side) => side.length > 0) ? "" : "none";
    for (const percent of [0, 50, 100]) {
      const y = yOf(percent);
      draw(plot, "line", { x1: xOf(0), x2: xOf(points.length), y1: y, y2: y, class: "grid" });
    }
    draw(plot, "text", { x: 2, y: yOf(95) }, match.sides[0]);
    draw(plot, "text", { x: 2, y: yOf(5) }, match.sides[1]);
    draw(plot, "line", { x1: xOf(shown), x2: xOf(shown), y1: 0, y2: 90, class: "zero" });
    game.opinions.forEach((opinions, side) => {
      const line = opinions.map(([move, percent]) => `${xOf(move)},${yOf(percent)}`).join(" ");
      const scaled = opinions.some(([, , isScaled]) => isScaled) ? " scaled" : "";
      draw(plot, "polyline", { points: line, class: `curve side-${side}${scaled}` });
      for (const [move, percent] of opinions) {
        draw(plot, "circle", { cx: xOf(move), cy: yOf(percent), r: 1.8, class: `dot side-${side}` });
      }
    });
  }

  function goTo(move) {
    shown = Math.max(0, Math.min(move, points.length));
    byId("move").textContent = `${shown} / ${points.length}`;
    drawBoard();
    drawCards();
    drawOpinions();
  }

  function describe(entry) {
    const [black, white] = entry.players.map((player) => match.names[player]);
    return `${entry.number}. ${black} – ${white} · ${entry.result}`;
  }

  function show(chosen) {
    game = chosen;
    points = game.moves.match(/[a-z]\d+/g) ?? [];
    byId("caption").textContent = describe(game);
    byId("swap2").textContent = game.swap2?.join(" ") ?? "";
    byId("swap2").hidden = !game.swap2;
    byId("list").value = game.number;
    goTo(points.length);
  }

  const chosenIn = (id) => (byId(id).selectedIndex > 0 ? Number(byId(id).value) : null);

  // The same rules as GameFilter in the core, with the kinds in the same order.
  function filter() {
    const player = chosenIn("player");
    const opponent = chosenIn("opponent");
    const wonBy = (entry, winner, loser) =>
      entry.winner !== null &&
      (winner === null || entry.winner === winner) &&
      (loser === null || entry.winner !== loser);
    const isOfKind = [
      () => true,
      (entry) => wonBy(entry, player, opponent),
      (entry) => wonBy(entry, opponent, player),
      (entry) => entry.winner === null,
      (entry) => entry.forfeit !== null,
    ][byId("kind").selectedIndex];
    const found = games.filter(
      (entry) =>
        isOfKind(entry) && [player, opponent].every((who) => who === null || entry.players.includes(who)),
    );
    byId("list").replaceChildren(...found.map((entry) => new Option(describe(entry), entry.number)));
    if (found.length > 0) show(found.includes(game) ? game : found[0]);
  }

  function setFilter(player, opponent) {
    for (const [id, who] of [["player", player], ["opponent", opponent]]) {
      byId(id).selectedIndex = match.ranking.indexOf(who) + 1;
    }
    byId("kind").selectedIndex = 0;
    filter();
    byId("replay").scrollIntoView({ block: "center" });
  }

  // Each cell gets the colour of its score, and leads to its games.
  function enlivenCrossTable() {
    byId("cross")?.querySelectorAll("tbody tr").forEach((row, place) => {
      [...row.cells].slice(2).forEach((cell, column) => {
        const [wins, draws, losses] = cell.textContent.split("-").map(Number);
        if (!(wins + draws + losses > 0)) return;
        const lead = (wins - losses) / (wins + draws + losses);
        const pair = [match.ranking[place], match.ranking[column]];
        cell.className = "met";
        cell.title = pair.map((player) => match.names[player]).join(" – ");
        cell.style.background = `rgba(${lead > 0 ? "40, 120, 240" : "240, 140, 30"}, ${0.35 * Math.abs(lead)})`;
        cell.onclick = () => setFilter(...pair);
      });
    });
  }

  function followLink(hash) {
    const linked = games.find((entry) => hash === `#game-${entry.number}`);
    if (linked) {
      game = linked;
      setFilter(null, null);
    }
  }

  const steps = [() => 0, () => shown - 1, () => shown + 1, () => points.length];
  byId("steps").querySelectorAll("button").forEach((button, index) => {
    button.onclick = () => goTo(steps[index]());
  });
  document.onkeydown = (event) => {
    const step = { ArrowLeft: steps[1], ArrowRight: steps[2] }[event.key];
    if (step && !event.altKey && !event.metaKey && !event.target.closest("#filters")) {
      event.preventDefault();
      goTo(step());
    }
  };
  byId("opinions").onclick = (event) => {
    const box = byId("opinions").getBoundingClientRect();
    const x = (400 * (event.clientX - box.left)) / box.width;
    goTo(Math.round(((x - graph.left) / graph.width) * points.length));
  };
  byId("filters").onchange = filter;
  byId("list").onchange = () => show(games.find((entry) => entry.number === Number(byId("list").value)));
  document.querySelectorAll("details a").forEach((link) => {
    link.onclick = () => followLink(link.hash);
  });
  enlivenCrossTable();
  filter();
  followLink(location.hash);
})();
