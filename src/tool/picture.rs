//! Draws e-graphs as one page of HTML. Each class is a box of its nodes, below the classes that its first node needs.

use super::explain::summary;
use html_escape::encode_text;
use opforge_engine::drivers::{ClassView, Exploration, NodeView};
use std::collections::BTreeMap;

const WIDTH: usize = 300;
const LINE: usize = 20;
const GAP: usize = 36;
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>E-graph</title>
<style>
body { font: 15px sans-serif; background: white; color: #222 }
svg { font: 12px monospace }
rect { fill: #f6f6f6; stroke: #888 }
path { fill: none; stroke: #ccc }
.type { fill: #666 } .input { font-style: italic }
.chosen text { fill: #05662d; font-weight: bold } .chosen path { stroke: #05662d }
g:hover path { stroke: #c40; stroke-width: 2.5 }
</style>
<p>Each box holds ops that give the same value, with their costs. Those of the input are in italics, and the chosen
ones bold and green. Lines lead up to operands. Constants that need no other op are left out.</p>
"#;

pub fn page(runs: &[Exploration]) -> String {
    let section = |run: &Exploration| format!("<h2>{}</h2>\n{}", encode_text(&summary(run)), drawing(&run.classes));
    format!("{HEAD}{}</html>\n", runs.iter().map(section).collect::<String>())
}

/// The upper left corner of each class that is drawn.
fn corners(classes: &[ClassView]) -> BTreeMap<usize, (usize, usize)> {
    let (mut depths, mut rows) = (Vec::<usize>::new(), BTreeMap::<usize, Vec<usize>>::new());
    for (at, class) in classes.iter().enumerate() {
        let below = class.nodes[0].children.iter().map(|&child| depths[child]).max();
        depths.push(below.map_or(usize::from(!class.is_constant), |depth| depth + 1));
        rows.entry(depths[at]).or_default().push(at);
    }
    let (mut corners, mut top) = (BTreeMap::new(), 1);
    for row in rows.range(1..).map(|(_, row)| row) {
        corners.extend(row.iter().enumerate().map(|(column, &class)| (class, (1 + column * (WIDTH + GAP), top))));
        top += GAP + row.iter().map(|&class| height(&classes[class])).max().unwrap_or(0);
    }
    corners
}

fn height(class: &ClassView) -> usize {
    LINE * (class.nodes.len() + 1) + LINE / 3
}

fn drawing(classes: &[ClassView]) -> String {
    let corners = corners(classes);
    let (mut boxes, mut nodes, mut size) = (String::new(), String::new(), (0, 0));
    for (&at, &(x, y)) in &corners {
        let (class, height) = (&classes[at], height(&classes[at]));
        size = (size.0.max(x + WIDTH + GAP), size.1.max(y + height + 1));
        let (title, left) = (encode_text(&class.type_text), x + 6);
        boxes += &format!(r#"<rect x="{x}" y="{y}" width="{WIDTH}" height="{height}" rx="5"/>"#);
        boxes += &format!("<text class=\"type\" x=\"{left}\" y=\"{}\">{title}</text>\n", y + LINE - 4);
        for (line, NodeView { name, cost, children, is_input, is_chosen }) in (2..).zip(&class.nodes) {
            let base = y + line * LINE - 4;
            let edge = |(child, &(to_x, to_y)): (&usize, &(usize, usize))| {
                let (from_x, to_x, to_y) = (x + WIDTH, to_x + WIDTH / 2, to_y + self::height(&classes[*child]));
                let (from_y, bend) = (base - 4, from_x + GAP);
                format!(r#"<path d="M{from_x} {from_y}C{bend} {from_y} {to_x} {} {to_x} {to_y}"/>"#, to_y + GAP)
            };
            let edges: String = children.iter().filter_map(|child| corners.get_key_value(child)).map(edge).collect();
            let (chosen, input) = (if *is_chosen { "chosen" } else { "" }, if *is_input { "input" } else { "" });
            let text = format!(r#"<text x="{left}" y="{base}">{} {cost:.0}</text>"#, encode_text(name));
            nodes += &format!("<g class=\"{chosen} {input}\">{edges}{text}</g>\n");
        }
    }
    format!("<svg width=\"{}\" height=\"{}\">\n{boxes}{nodes}</svg>\n", size.0, size.1)
}
