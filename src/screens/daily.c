#include "screens/screens.h"

void daily_open(App *app)
{
    app_tell(app, "There is no daily level yet.");
}
