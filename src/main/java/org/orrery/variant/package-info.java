/**
 * Variants: templates and groups that store only their differences from a base. This package reads
 * only documents, and works on their XML.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.variant;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
