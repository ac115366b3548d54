import { describe, expect, test } from 'vitest';
import { readField } from '../../src/formats/fields';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { routeCost } from '../../src/graph/costs';
import { finish } from '../../src/graph/job';
import { readExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { cellsOf } from '../../src/maze/maze-or-graph';
import { locate } from '../../src/maze/places';
import { Cursor } from '../../src/run/cursor';
import { CODE, linkToMaze } from '../../src/teaching/worksheets/code';
import { SHEET_KINDS } from '../../src/teaching/worksheets/kinds';
import { makeSheets } from '../../src/teaching/worksheets/sheets';
import { readWorksheetLink, writeWorksheetLink } from '../../src/teaching/worksheets/worksheet-link';
import { diameterOf, distancesFrom, greatest, isWalk, passagesOf } from '../support/brute-force';
import { edgeTexts } from '../support/graphs';
import { timelineOf } from '../support/runs';

const taskOf = (id) => SHEET_KINDS.find((task) => task.id === id);
const answersOf = (sheet) => sheet.questions.map(([, answer]) => answer);
const cellsIn = (maze, text) =>
  (text.match(maze.grid ? /\b[a-z]\d+\b/g : /\b[A-G]\b/g) ?? []).map((name) => locate(cellsOf(maze), name));
const cellsAt = (distances, wanted) => [...distances.keys()].filter((cell) => distances[cell] === wanted);
const read = (code) => readField('Code', CODE, code);

function forEachSheet(id, check) {
  for (const seed of [0, 11, 2 ** 32 - 1])
    for (const sheet of finish(makeSheets(taskOf(id), 40, seed))) check(sheet, sheet.diagrams[0]);
}

/** Tries every walk from corner to corner that enters no cell twice. */
function expectEveryBestRoute({ maze, routes }, answer) {
  const walks = (walk) =>
    walk.at(-1) === maze.size - 1
      ? [walk]
      : maze.neighbours(walk.at(-1)).flatMap((next) => (walk.includes(next) ? [] : walks([...walk, next])));
  const all = walks([0]);
  const least = Math.min(...all.map((walk) => routeCost(maze, walk)));
  const best = all.filter((walk) => routeCost(maze, walk) === least).sort();
  expect(routes.toSorted()).toEqual(best);
  expect(
    answer
      .split('\n')
      .map((line) => cellsIn(maze, line))
      .sort(),
  ).toEqual(best);
}

describe('keys agree with brute force', () => {
  test('bfs-table', () =>
    forEachSheet('bfs-table', (sheet, diagram) => {
      const { maze } = diagram;
      const [distances, seen] = [distancesFrom(maze, 0), [0]];
      expect(sheet.tables[0].rows).toHaveLength(7);
      sheet.tables[0].rows.forEach(([name, distance, found, queue], turn) => {
        const fresh = maze.neighbours(seen[turn]).filter((next) => !seen.includes(next));
        seen.push(...fresh);
        expect([name, found, queue].map((text) => cellsIn(maze, text))).toEqual([
          [seen[turn]],
          fresh,
          seen.slice(turn + 1),
        ]);
        expect(Number(distance)).toBe(distances[seen[turn]]);
      });
      expectEveryBestRoute(diagram, answersOf(sheet)[1]);
    }));

  test('dijkstra-table', () =>
    forEachSheet('dijkstra-table', (sheet, diagram) => {
      const { maze } = diagram;
      const costs = distancesFrom(maze, 0, (one, other) => maze.cost(one, other));
      const order = [...costs.keys()].sort((one, other) => costs[one] - costs[other]);
      sheet.tables[0].rows.slice(1).forEach(([name, ...entries], turn) => {
        const taken = order.slice(0, turn + 1);
        const entryOf = (cell) => {
          if (taken.includes(cell)) return cell === order[turn] ? `[${costs[cell]}]` : '';
          const offers = taken
            .filter((from) => maze.isLinked(from, cell))
            .map((from) => [costs[from] + maze.cost(from, cell), maze.nameOf(from)]);
          const [label = '∞', from] = offers.sort((one, other) => one[0] - other[0])[0] ?? [];
          return from === maze.nameOf(order[turn]) ? `${label}\nfrom ${from}` : `${label}`;
        };
        expect(cellsIn(maze, name)[0]).toBe(order[turn]);
        expect(entries).toEqual([...costs.keys()].map(entryOf));
      });
      expect(answersOf(sheet)[0]).toBe(`${costs[6]}`);
      expectEveryBestRoute(diagram, answersOf(sheet)[1]);
    }));

  test('the list and the matrix each read back as the graph', () =>
    forEachSheet('adjacency', ({ tables: [list, matrix] }, { maze }) => {
      const texts = [
        list.rows.map((row) => row.join(': ')),
        [matrix.heads, ...matrix.rows].map((row) => row.join()),
      ];
      for (const lines of texts)
        expect(edgeTexts(readMazeOrGraph(lines.join('\n')).maze)).toEqual(edgeTexts(maze));
    }));

  test('bfs', () =>
    forEachSheet('bfs', (sheet, diagram) => {
      const { maze } = diagram;
      const distances = distancesFrom(maze, 0);
      expect(diagram.numbers.flat()).toEqual(distances);
      const seen = [0];
      expect(sheet.tables[0].rows).toHaveLength(20);
      sheet.tables[0].rows.forEach(([name, distance, queue], turn) => {
        const cell = seen[turn];
        const around = [cell - 5, cell + 1, cell + 5, cell - 1];
        seen.push(...around.filter((next) => isWalk(maze, [cell, next]) && !seen.includes(next)));
        expect([name, +distance]).toEqual([maze.nameOf(cell), distances[cell]]);
        expect(cellsIn(maze, queue)).toEqual(seen.slice(turn + 1));
      });
      expect([answersOf(sheet)[0], distances[19], diagram.routes.length]).toEqual(['9', 9, 2]);
      expectEveryBestRoute(diagram, answersOf(sheet)[1]);
    }));

  test('dijkstra', () =>
    forEachSheet('dijkstra', (sheet, diagram) => {
      const { maze } = diagram;
      const costs = distancesFrom(maze, 0, (from, to) => maze.cost(from, to));
      const order = [...costs.keys()].sort((one, other) => costs[one] - costs[other]);
      const labels = costs.map((_, cell) => (cell === 0 ? [0] : []));
      expect(sheet.tables[0].rows).toHaveLength(16);
      sheet.tables[0].rows.forEach(([taken, cost, written], turn) => {
        const cell = order[turn];
        const tied = order.slice(turn).filter((other) => costs[other] === costs[cell]);
        expect([cellsIn(maze, taken).sort(), +cost]).toEqual([tied.sort(), costs[cell]]);
        expect(cellsIn(maze, taken)[0]).toBe(cell);
        const offer = (next) => costs[cell] + maze.cost(cell, next);
        const bettered = maze.neighbours(cell).filter((next) => offer(next) < Math.min(...labels[next]));
        for (const next of bettered) labels[next].push(offer(next));
        expect(written).toBe(
          bettered.map((next) => `${maze.nameOf(next)} = ${offer(next)}`).join(', ') || 'none',
        );
      });
      expect(diagram.numbers).toEqual(labels);
      expect(labels.flat()).toHaveLength(16 + 2);
      const [lowered, least, routes] = answersOf(sheet);
      expect(new Set(cellsIn(maze, lowered))).toEqual(
        new Set(order.filter((cell) => labels[cell].length > 1)),
      );
      expect(+least).toBe(costs[15]);
      expectEveryBestRoute(diagram, routes);
    }));

  test('diameter', () =>
    forEachSheet('diameter', (sheet, { maze, marks, numbers }) => {
      const farthest = (distances) => cellsAt(distances, greatest(distances));
      const fromRoot = distancesFrom(maze, +Object.keys(marks)[0]);
      const tied = farthest(fromRoot);
      const [ends, others, diameter] = answersOf(sheet);
      expect(numbers.flat()).toEqual(fromRoot);
      expect(sheet.diagrams[1].numbers.flat()).toEqual(distancesFrom(maze, tied[0]));
      expect(tied).toHaveLength(2);
      expect(cellsIn(maze, ends)).toEqual(tied);
      expect(cellsIn(maze, others)).toEqual(tied.flatMap((a) => [...farthest(distancesFrom(maze, a)), a]));
      expect(+diameter).toBe(diameterOf(maze));
      const [path] = sheet.diagrams[1].routes;
      expect([isWalk(maze, path), path.length - 1]).toEqual([true, +diameter]);
    }));

  test('a pupil who follows the printed choices carves the backtracker maze', () =>
    forEachSheet('backtracker', (sheet, { maze, marks, numbers }) => {
      const choices = [...sheet.choices];
      const visited = [+Object.keys(marks)[0]];
      const stack = [...visited];
      const [passages, rows] = [[], []];
      let tallest = 1;
      const options = () => maze.grid.neighbours(stack.at(-1)).filter((cell) => !visited.includes(cell));
      while (visited.length < 25) {
        const popped = [];
        while (options().length === 0) popped.push(stack.pop());
        if (popped.length > 0) rows.push([popped[0], stack.at(-1), ...popped]);
        const next = options()[options().length > 1 ? choices.shift() - 1 : 0];
        passages.push([stack.at(-1), next].sort((one, other) => one - other));
        visited.push(next);
        tallest = Math.max(tallest, stack.push(next));
      }
      expect(choices).toEqual([]);
      expect(passages.sort()).toEqual(passagesOf(maze).sort());
      expect(visited.map((cell) => numbers[cell][0] - 1)).toEqual([...visited.keys()]);
      expect(sheet.tables[0].rows.map((row) => cellsIn(maze, row.join(' ')))).toEqual(rows);
      expect(rows).toHaveLength(3);
      expect(answersOf(sheet)).toEqual([maze.nameOf(visited[24]), `${tallest}`]);
    }));

  test('puzzle', { timeout: 30_000 }, () =>
    forEachSheet('puzzle', (sheet, { maze, marks, routes: [route] }) => {
      expect(marks).toEqual({ [route[0]]: 'A', [route.at(-1)]: 'B' });
      const moves = distancesFrom(maze, route[0])[route.at(-1)];
      expect([isWalk(maze, route), route.length - 1, +answersOf(sheet)[0]]).toEqual([true, moves, moves]);
    }),
  );
});

test.each(SHEET_KINDS)('$id variants all differ, and each code opens its maze', (task) => {
  const sheets = finish(makeSheets(task, 40, 11));
  const mazes = sheets.map(({ diagrams }) => packMaze(diagrams[0].maze));
  expect(new Set(mazes).size).toBe(40);
  expect(finish(makeSheets(task, 3, 11))).toEqual(sheets.slice(0, 3));
  const opened = sheets.map(({ code }) => {
    const { setup, step } = readExploreLink(linkToMaze(read(code).value).split('?')[1]);
    return packMaze(new Cursor(timelineOf(setup)).seek(step).board.maze);
  });
  expect(opened).toEqual(mazes);
});

// Printed sheets outlive releases, so this snapshot is never rewritten.
test('codes and sets keep their meaning', () => {
  const lines = SHEET_KINDS.flatMap((task) =>
    finish(makeSheets(task, 2, 11)).map(({ code }) => `${code} ${linkToMaze(read(code).value)}`),
  );
  expect(lines.join('\n')).toMatchInlineSnapshot(`
    "B99-FT5 #/explore?v=1&gen=kruskal&rows=4&cols=5&seed=89145&braid=50&flood=all&step=27
    B3G-XNG #/explore?v=1&gen=kruskal&rows=4&cols=5&seed=19038&braid=50&flood=all&step=27
    DGC-2BC #/explore?v=1&gen=wilson&rows=6&cols=6&seed=150773&start=centre&flood=all&step=111
    DXF-WW2 #/explore?v=1&gen=wilson&rows=6&cols=6&seed=273997&start=centre&flood=all&step=124
    CBX-9J7 #/explore?v=1&gen=backtracker&rows=5&cols=5&seed=109149&step=52
    CG9-D9J #/explore?v=1&gen=backtracker&rows=5&cols=5&seed=149944&step=52
    KXF-WW7 #/explore?v=1&gen=kruskal&rows=4&cols=4&seed=273997&braid=100&costs=on&solver=dijkstra&flood=all&step=38
    KPH-8XN #/explore?v=1&gen=kruskal&rows=4&cols=4&seed=226043&braid=100&costs=on&solver=dijkstra&flood=all&step=29
    FG9-D9M #/explore?v=1&maze=graph.PcxLDsAgCATQu7AejaBtuu3_EMT7X6MKpKvhZQBVpZ1QkBilQ-mYiPkktLz91UWQ3EZtul1JnI8z9PrlPBzU-ZHHUFAjmyWHGYulhCV6wWpZw9X2ev8A&flood=all&step=1
    FTF-4PW #/explore?v=1&maze=graph.PYzLDQAhCAV74fw0irrZ6_6LIPbfxqIQT8MwBBGhg5AQMlKH0EmocV96EThW7dPucenlsRLY9DV1--zLOFWVhIKsQ9ZurM5tkr2z7xnNab24t-m9_w&flood=all&step=1
    W9W-HHB #/explore?v=1&maze=graph.PYzLEcAgCER74bxxUEkm1_yLYOy_jYg4nB7LW1BVOgiMJYMblE4Lc74IJQmW4vEmSNqj-bhlT6_L6T53dtij2sfcB4YM5uA2WFAnfV-D66AErd_aDw&solver=dfs&flood=all&step=1
    WXG-TMB #/explore?v=1&maze=graph.PYzJDcAwCAR74b2xfOAo39xFIPffRsyhvIZhBCJCOyFjKcgDQgehJsZSXU9tkS5PUW637PYQOG3_l9dVbaroizKHPI-VBRzsxopmbLFvWI0cncO7cYwP&solver=dfs&flood=all&step=1
    G23-437 #/explore?v=1&maze=graph.NYxLEoAgDEPv0nV0AAF16f8QHe5_DQOF1eubNFFVOQQOk4crUDmr9PsShDkimN2COG8je8xG7bXXqf9-po5G1bq48nBI8I0ZO-m5HRpzywMW5EbLaYhkZK96ovtSyg8&solver=dijkstra&flood=all&step=1
    GPH-8XJ #/explore?v=1&maze=graph.PYvJDcAgDAR78XtBHIYkz9xFWPTfRgxGeY1HOxYR2gkBLiI0CB2E5BkumZ4E9uu_Xj2d923lDB8L5_baFtRUpf8UPQIy0mDFpkwoqIN1MIPBg-ase-9YfVFqjdha-wA&solver=dijkstra&flood=all&step=1
    X23-43K #/explore?v=1&maze=graph.NYxLEoAgDEPv0nV0AAF16f8QHe5_DQOF1eubNFFVOQQOk4crUDmr9PsShDkimN2COG8je8xG7bXXqf9-po5G1bq48nBI8I0ZO-m5HRpzywMW5EbLaYhkZK96ovtSyg8&solver=dijkstra&flood=all&step=1
    XPH-8X3 #/explore?v=1&maze=graph.PYvJDcAgDAR78XtBHIYkz9xFWPTfRgxGeY1HOxYR2gkBLiI0CB2E5BkumZ4E9uu_Xj2d923lDB8L5_baFtRUpf8UPQIy0mDFpkwoqIN1MIPBg-ase-9YfVFqjdha-wA&solver=dijkstra&flood=all&step=1
    2KB-J5D #/explore?v=1&maze=graph.JYzLEcQwCEN74axkMHG82WP-RTDuv40IcxJPQnJ32QWKqeDX4XIIbK6YDC3wjKzkfQnqvJFK0J2PijXoyYwrFvhmaNBOdOUVvqKiUgv1P3Qd00aO0YUacwv95DZ6dLENbez1_gE&solver=astar&step=1
    22B-7BK #/explore?v=1&maze=graph.JYzJFcMwCAV74fztBxJynGPirQie-m_DLKdhhBgzox-BsQj2CaM_oa2KVnaUMbawk6DrDkEPu2q3tNI7KoJPzE999CZPd2PvNR8YI7virsmeB-Lv4Z7CN6kYyQFxdmy51-ScLw&solver=astar&step=1
    J4G-T33 #/explore?v=1&maze=graph.PcxLEoQwCATQu7BuLcIkoy79H4LK_a9hJ1iumkcXuLusAsWQoBUum8DGDAvtIQ0doeEtz3b3nl2CPM7flzvYRLryX-ag-MF6ZiRm4r450a039qVnwdTzj4XJbXehrdb6AA&solver=mst-prim&flood=all&step=1
    JXG-TM3 #/explore?v=1&maze=graph.PYvJEYBACARz4T1aK4vX0zsIavNPw9lDX01D4-6yCQK6ASHBZRdob1wUOwTWL__xzGWbrxpqtbta1_SpfzmlekBE5BAwwsiBb1poWAq__YSJVHrulT6TkV2m0deU0gs&solver=mst-prim&flood=all&step=1
    N4G-T36 #/explore?v=1&maze=graph.PcxLEoQwCATQu7BuLcIkoy79H4LK_a9hJ1iumkcXuLusAsWQoBUum8DGDAvtIQ0doeEtz3b3nl2CPM7flzvYRLryX-ag-MF6ZiRm4r450a039qVnwdTzj4XJbXehrdb6AA&solver=mst-kruskal&flood=all&step=1
    NXG-TM6 #/explore?v=1&maze=graph.PYvJEYBACARz4T1aK4vX0zsIavNPw9lDX01D4-6yCQK6ASHBZRdob1wUOwTWL__xzGWbrxpqtbta1_SpfzmlekBE5BAwwsiBb1poWAq__YSJVHrulT6TkV2m0deU0gs&solver=mst-kruskal&flood=all&step=1
    M9W-HH5 #/explore?v=1&maze=graph.NYvLDcAgDEN3ydlFENJSjv0uEbH_Gk0JKIeXZ8uqSgch_tegdBIk7FiS6-U67CZwkGkPoQSew9e7PjTXiBWbPQkM6czgThn0ni2vnYJizJbX1toH&solver=dijkstra&flood=all&step=1
    M4G-T35 #/explore?v=1&maze=graph.NYxLDsAgCETvwnpqFDF22-8lCPe_RhFtWDweE0ZV6SDkMQalkyBpR5l2ETgJtqX3DH99ZrrsJfTE0eOqGYziS4ZAnAUVHPSPYEN3svu4V2cNNjQz-wA&solver=dijkstra&flood=all&step=1
    P9W-HH7 #/explore?v=1&gen=wilson&rows=17&cols=17&seed=96590&start=a12&goal=g3&step=1761
    PFN-FR2 #/explore?v=1&gen=wilson&rows=17&cols=17&seed=143102&start=h9&goal=a14&step=2273
    HGC-2BG #/explore?v=1&gen=wilson&shape=hex&rows=16&cols=19&seed=150773&start=q2&goal=g6&step=6388
    HPH-8XK #/explore?v=1&gen=wilson&shape=hex&rows=16&cols=19&seed=226043&start=p12&goal=l16&step=2625
    T9W-HH9 #/explore?v=1&gen=wilson&shape=triangle&rows=14&cols=23&seed=96590&start=j8&goal=a3&step=3844
    TXG-TM9 #/explore?v=1&gen=wilson&shape=triangle&rows=14&cols=23&seed=274498&start=m8&goal=m4&step=3139
    R9W-HH8 #/explore?v=1&gen=wilson&shape=polar&rows=9&seed=96590&start=g9&goal=ae7&step=1289
    R58-F2P #/explore?v=1&gen=wilson&shape=polar&rows=9&seed=39928&start=ad8&goal=e2&step=1325"
  `);
});

test('a code forgives case and spacing, but no wrong symbol or swapped pair', () => {
  expect(read(' b99 ft5 ').value).toEqual(read('B99-FT5').value);
  for (const text of ['', 'B', 'B99-FT', 'B99-FT55']) expect(read(text).problem).toContain('six letters');
  for (const { code } of finish(makeSheets(taskOf('bfs'), 10, 1))) {
    const symbols = [...code.replace('-', '')];
    const slips = symbols.flatMap((own, at) => [
      ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((wrong) => symbols.with(at, wrong).join('')),
      ...symbols.map((other, to) => symbols.with(at, other).with(to, own).join('')),
    ]);
    expect(new Set(slips.filter((slip) => read(slip).value))).toEqual(new Set([symbols.join('')]));
  }
});

test('the link holds the whole state, and a bad parameter gets its default', () => {
  const query = 'v=1&task=puzzle&variants=40&seed=0&keys=off';
  expect(writeWorksheetLink(readWorksheetLink(query))).toBe(`#/worksheet?${query}`);
  const bad = readWorksheetLink('task=dfs&variants=41&seed=-1&keys=maybe');
  expect(bad.problems).toHaveLength(4);
  expect({ ...bad, problems: [] }).toEqual(readWorksheetLink(''));
});
