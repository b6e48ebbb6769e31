//! An XML element that prints itself, indented.

use std::fmt;

pub struct Element {
    name: String,
    attributes: String,
    children: Vec<Element>,
    text: Option<String>,
}

pub fn element(name: &str) -> Element {
    Element { name: name.into(), attributes: String::new(), children: Vec::new(), text: None }
}

impl Element {
    pub fn attribute(mut self, name: &str, value: &str) -> Self {
        let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        self.attributes += &format!(" {name}=\"{value}\"");
        self
    }

    pub fn child(self, child: Element) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    /// Content that is kept as it is, in place of children.
    pub fn text(self, text: &str) -> Self {
        Self { text: Some(text.replace("]]>", "]]]]><![CDATA[>")), ..self }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        let Self { name, attributes, children, text } = self;
        write!(f, "{:indent$}<{name}{attributes}", "")?;
        if let Some(text) = text {
            return writeln!(f, "><![CDATA[{text}]]></{name}>");
        }
        if children.is_empty() {
            return writeln!(f, "/>");
        }
        writeln!(f, ">")?;
        children.iter().try_for_each(|child| child.write(f, indent + 2))?;
        writeln!(f, "{:indent$}</{name}>", "")
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}
