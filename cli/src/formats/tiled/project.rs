//! The classes and enums that Tiled saves only in the project's file.

use super::files;
use super::model::{CustomType, ObjectTypes, Project, Property};
use crate::input::Text;
use crate::json::{self, List};
use crate::limits;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// An enum and a class may share a name, and so may two classes for different uses.
#[derive(Default)]
pub struct Types(HashMap<String, Vec<CustomType>>);

impl CustomType {
    fn is_enum(&self) -> bool {
        self.r#type == "enum" || self.values.is_some()
    }

    fn is_class_for(&self, usage: &str) -> bool {
        !self.is_enum()
            && self.use_as.as_ref().is_none_or(|uses| uses.iter().any(|own| own == usage))
    }

    fn contradicts(&self, other: &Self) -> bool {
        let shares = |usage: &str| self.is_class_for(usage) && other.is_class_for(usage);
        if self.is_enum() && other.is_enum() {
            (self.values.as_deref(), self.values_as_flags)
                != (other.values.as_deref(), other.values_as_flags)
        } else {
            ["property", "layer", "object", "tile"].into_iter().any(shares)
                && self.members.0[..] != other.members.0[..]
        }
    }
}

impl Types {
    /// From the nearest folder that has a project, starting with the map's own.
    pub fn find(folder: &Path) -> Result<Self> {
        let projects = |folder: &Path| {
            let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let is_project =
                |path: &PathBuf| path.extension().is_some_and(|end| end == "tiled-project");
            Some(BTreeSet::from_iter(paths.filter(is_project))).filter(|paths| !paths.is_empty())
        };
        let folder = folder.join(".").canonicalize().unwrap_or_default();
        let mut types = Self::default();
        for path in folder.ancestors().find_map(projects).into_iter().flatten() {
            types.add_project(&path).with_context(|| format!("project {}", path.display()))?;
        }
        Ok(types)
    }

    fn add_project(&mut self, path: &Path) -> Result<()> {
        let Project { property_types, object_types_file: file } =
            json::parse(&Text::included(path, 0)?)?;
        property_types.into_iter().try_for_each(|new| self.add(new))?;
        if !file.is_empty() {
            let text = Text::included(&path.with_file_name("").join(&file), 1);
            let ObjectTypes(classes) = text.and_then(|text| files::parse(&text)).context(file)?;
            for class in classes {
                let use_as = Some(List::collect(["object", "tile"].map(|usage| Ok(usage.into())))?);
                self.add(CustomType { use_as, ..class })?;
            }
        }
        Ok(())
    }

    fn add(&mut self, new: CustomType) -> Result<()> {
        let (namesakes, name) = (self.0.entry(new.name.clone()).or_default(), &new.name);
        let (kind, parts) = if new.is_enum() { ("enum", "values") } else { ("class", "defaults") };
        ensure!(
            !namesakes.iter().any(|old| old.contradicts(&new)),
            "another project or file beside it gives the {kind} '{name}' other {parts}"
        );
        limits::check(namesakes.len(), limits::PARTS, "types of one name")?;
        namesakes.push(new);
        Ok(())
    }

    /// The members of the class, if it is for one of these uses.
    pub fn defaults(&self, class: &str, uses: &[&str]) -> &[Property] {
        let for_use =
            |usage: &&str| self.0.get(class)?.iter().find(|class| class.is_class_for(usage));
        uses.iter().find_map(for_use).map_or(&[], |class| &class.members.0)
    }

    /// What an enum that is saved as a number would be as a string.
    pub fn enum_text(&self, name: &str, number: &str) -> Option<String> {
        let of = self.0.get(name)?.iter().find(|of| of.is_enum())?;
        let (values, number) = (of.values.as_deref()?, number.parse::<i64>().ok()?);
        if !of.values_as_flags {
            return values.get(usize::try_from(number).ok()?).cloned();
        }
        let set = values.iter().zip(0..32).filter(|(_, bit)| number >> bit & 1 != 0);
        Some(Vec::from_iter(set.map(|(value, _)| &**value)).join(","))
    }
}
