//! The ST files as one PLCopen XML (TC6 2.01) project.

use crate::source::{self, Configuration, DataType, Definition, Pou, Variable};
use crate::xml::{Element, element};
use anyhow::{Context, Result, bail};
use std::{fs, path::Path};

/// The schema demands a date. A fixed one keeps the export the same from run to run.
const CREATED: &str = "2026-01-01T00:00:00";

pub fn project(directory: &Path) -> Result<String> {
    let read = |name: &str| {
        let text = fs::read_to_string(directory.join(name));
        text.map(|text| text.replace("\r\n", "\n")).with_context(|| format!("cannot read {name}"))
    };
    let types = read("types.st")?;
    let types: Result<Vec<_>> = source::data_types(&types)?.iter().map(data_type).collect();
    let pous: Result<Vec<_>> = pou_files(directory)?
        .iter()
        .map(|name| pou(&source::pou(&read(name)?)?).with_context(|| format!("in {name}")))
        .collect();
    let configuration = configuration(&source::configuration(&read("demo/configuration.st")?)?);

    let project = element("project")
        .attribute("xmlns", "http://www.plcopen.org/xml/tc6_0201")
        .attribute("xmlns:xhtml", "http://www.w3.org/1999/xhtml")
        .children(headers())
        .child(
            element("types")
                .child(element("dataTypes").children(types?))
                .child(element("pous").children(pous?)),
        )
        .child(element("instances").child(element("configurations").child(configuration)));
    Ok(format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n{project}"))
}

/// Functions, then blocks, then the program: each after those that it calls.
fn pou_files(directory: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(directory)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.starts_with('F') && name.ends_with(".st"));
    names.sort_by_key(|name| (name.starts_with("FB_"), name.clone()));
    names.push("demo/PRG_TicTacToe.st".into());
    Ok(names)
}

fn named(kind: &str, name: &str) -> Element {
    element(kind).attribute("name", name)
}

fn headers() -> [Element; 2] {
    let file = element("fileHeader")
        .attribute("companyName", "scanmax")
        .attribute("productName", "scanmax")
        .attribute("productVersion", "1")
        .attribute("creationDateTime", CREATED);
    let scaling = ["fbd", "ld", "sfc"].map(|language| {
        element(language).child(element("scaling").attribute("x", "1").attribute("y", "1"))
    });
    [file, named("contentHeader", "scanmax").child(element("coordinateInfo").children(scaling))]
}

fn formatted_text(kind: &str, text: &str) -> Element {
    element(kind).child(element("xhtml:p").text(text))
}

fn documentation(comment: &str) -> Element {
    formatted_text("documentation", &comment.replace("\n   ", "\n"))
}

fn data_type(data_type: &DataType) -> Result<Element> {
    let base = match &data_type.definition {
        Definition::Alias(name) => type_named(name)?,
        Definition::Struct(fields) => element("struct").children(variables(fields)?),
    };
    Ok(named("dataType", data_type.name)
        .child(element("baseType").child(base))
        .child(documentation(data_type.comment)))
}

fn type_named(name: &str) -> Result<Element> {
    Ok(match name {
        "BOOL" | "INT" | "DINT" => element(name),
        _ if name.starts_with("T_") || name.starts_with("FB_") => named("derived", name),
        _ => {
            let [lower, upper, base] = source::groups(r"^ARRAY\[(\d+)\.\.(\d+)\] OF (\w+)$", name)?;
            element("array")
                .child(element("dimension").attribute("lower", lower).attribute("upper", upper))
                .child(element("baseType").child(type_named(base)?))
        }
    })
}

fn initial_value(text: &str) -> Element {
    element("initialValue").child(element("simpleValue").attribute("value", text))
}

fn variables(variables: &[Variable]) -> Result<Vec<Element>> {
    variables.iter().map(variable).collect()
}

fn variable(variable: &Variable) -> Result<Element> {
    let mut declared = named("variable", variable.name);
    if let Some(address) = variable.address {
        declared = declared.attribute("address", address);
    }
    Ok(declared
        .child(element("type").child(type_named(variable.type_name)?))
        .children(variable.initial.map(initial_value))
        .children(variable.comment.map(documentation)))
}

fn pou(pou: &Pou) -> Result<Element> {
    let kind = match pou.keyword {
        "FUNCTION" => "function",
        "FUNCTION_BLOCK" => "functionBlock",
        "PROGRAM" => "program",
        other => bail!("{other} is no kind of POU"),
    };
    let mut interface = element("interface");
    if let Some(name) = pou.return_type {
        interface = interface.child(element("returnType").child(type_named(name)?));
    }
    for (keyword, declared) in &pou.sections {
        let section = match *keyword {
            "VAR_INPUT" => "inputVars",
            "VAR_OUTPUT" => "outputVars",
            "VAR_IN_OUT" => "inOutVars",
            "VAR" => "localVars",
            other => bail!("cannot export a {other} section"),
        };
        interface = interface.child(element(section).children(variables(declared)?));
    }
    Ok(named("pou", pou.name)
        .attribute("pouType", kind)
        .child(interface)
        .child(element("body").child(formatted_text("ST", pou.body)))
        .child(documentation(pou.comment)))
}

fn configuration(configuration: &Configuration) -> Element {
    let &Configuration { name, resource, task, interval, priority, instance, program } =
        configuration;
    let task = named("task", task)
        .attribute("interval", interval)
        .attribute("priority", priority)
        .child(named("pouInstance", instance).attribute("typeName", program));
    named("configuration", name).child(named("resource", resource).child(task))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_export_is_not_stale() {
        let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let committed = fs::read_to_string(directory.join("scanmax.xml")).unwrap();
        assert!(
            committed.replace("\r\n", "\n") == project(&directory).unwrap(),
            "run: cargo run -p scanmax-st-verify export st_reference > st_reference/scanmax.xml"
        );
    }
}
