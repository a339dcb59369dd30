//! Turns properties into names, with the defaults that Tiled saves only in the project's file.

use super::model::{Project, Properties, Property, PropertyKind};
use crate::input::Text;
use crate::json;
use crate::legend::Names;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// The members of each class, with their defaults.
#[derive(Default)]
pub struct Classes(HashMap<String, Properties>);

impl Classes {
    /// From the nearest folder that has a project, starting with the map's own.
    pub fn find(folder: &Path) -> Result<Self> {
        let projects = |folder: &Path| {
            let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let is_project =
                |path: &PathBuf| path.extension().is_some_and(|end| end == "tiled-project");
            Some(BTreeSet::from_iter(paths.filter(is_project))).filter(|paths| !paths.is_empty())
        };
        let folder = folder.join(".").canonicalize().unwrap_or_default();
        let mut classes = Self::default();
        for path in folder.ancestors().find_map(projects).into_iter().flatten() {
            classes.add(&path).with_context(|| format!("project {}", path.display()))?;
        }
        Ok(classes)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let project: Project = json::parse(&Text::included(path, 0)?)?;
        for class in project.property_types {
            let agrees = self.0.get(&class.name).is_none_or(|old| old.0[..] == class.members.0[..]);
            ensure!(
                agrees,
                "another project beside it gives the class '{}' other defaults",
                class.name
            );
            self.0.insert(class.name, class.members);
        }
        Ok(())
    }

    /// Those of `own` that no earlier one overrides, and then the defaults for the rest of `class`.
    pub fn resolve<'a>(
        &'a self,
        own: impl Iterator<Item = &'a Property>,
        class: &str,
    ) -> impl Iterator<Item = &'a Property> {
        let (defaults, mut seen) =
            (self.0.get(class).into_iter().flat_map(|members| members.0.iter()), BTreeSet::new());
        own.chain(defaults).filter(move |property| seen.insert(&property.name))
    }
}

/// Flags and lists match by each of their items. `add` is `Names::property`, or that for a layer.
pub fn named(mut names: Names, property: &Property, add: fn(Names, &str, &str) -> Names) -> Names {
    let name = &property.name;
    for Property { kind, value, .. } in property.each() {
        names = match kind {
            // `Links` has the rest.
            PropertyKind::Reference => names.exact_property(name, value),
            PropertyKind::Flags if value.contains(',') => value
                .split(',')
                .fold(names.exact_property(name, value), |names, flag| add(names, name, flag)),
            _ => add(names, name, value),
        };
    }
    names
}
