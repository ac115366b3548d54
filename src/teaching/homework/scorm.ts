// An assignment as a SCORM 1.2 package.
import { escaped } from '../../drawing/pens/markup';
import { idOf, type Assignment } from './assignment';

function manifestOf(assignment: Assignment): string {
  const title = `<title>${escaped(assignment.title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="mazewalk-${idOf(assignment)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">${title}<item identifier="assignment" identifierref="page">${title}</item></organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
}

/** The texts of the package, by their names. `page` is the app, with the assignment in it. */
export function scormFiles(assignment: Assignment, page: string): Record<string, string> {
  return { 'imsmanifest.xml': manifestOf(assignment), 'index.html': page };
}
